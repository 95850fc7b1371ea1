package dev.cqlvet.cql.ast;

import dev.cqlvet.source.MappedText;

/** An identifier. Its value is as the server stores it: in lower case, unless it was quoted. */
public record Name(String value, Range range) implements Node {
  /** Whether a part of the name is known only at run time. */
  public boolean hasHole() {
    return MappedText.hasHole(value);
  }
}
