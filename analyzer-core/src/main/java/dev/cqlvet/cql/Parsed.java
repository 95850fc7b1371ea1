package dev.cqlvet.cql;

import dev.cqlvet.cql.ast.Extension;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Term;
import java.util.List;

/** What the parser made of the text of one statement. */
public sealed interface Parsed {
  /** A statement of some dialect, with its markers in order and the extensions that it uses. */
  record Valid(
      String text, Statement statement, List<Term.Marker> markers, List<ExtensionUse> extensions)
      implements Parsed {}

  /**
   * Text that is not a statement. Only a fault of {@link Cause#SYNTAX} is known to be the author's.
   */
  record Broken(Cause cause, String message, String help, Range range) implements Parsed {}

  /** Where a statement goes beyond Cassandra 5.0. */
  record ExtensionUse(Extension extension, Range range) {}

  /** Why the text could not be parsed. */
  enum Cause {
    /** No server would parse it. */
    SYNTAX,
    /** A part known only at run time may make it valid. */
    HOLE,
    /** It is nested deeper than the parser follows. */
    LIMIT
  }
}
