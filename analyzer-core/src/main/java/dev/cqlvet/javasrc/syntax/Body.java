package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.source.Span;
import java.util.function.Supplier;

/** The statements of a method, parsed when first asked for. Safe for use by many threads. */
public record Body(Span at, Supplier<Stmt.Block> code) {
  public Stmt.Block block() {
    return code.get();
  }

  /** Whether the name stands in the body as a whole word. This needs no parse. */
  public boolean mentions(String name) {
    return Words.occurs(name, at.file().text(), at.start(), at.end());
  }
}
