package dev.cqlvet.semantics;

import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.semantics.typed.Parameter;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.List;
import java.util.Optional;

/** What the server would make of a statement, whatever the data. */
public sealed interface Verdict {
  /** Nothing known speaks against it. The parameters are its markers, in order. */
  record Accepted(TypedStatement statement, List<Parameter> parameters) implements Verdict {}

  /** The server refuses it. */
  record Rejected(Kind kind, String message, String help, Range range) implements Verdict {}

  /** It could not be parsed, and a hole or a limit of ours may be why. */
  record Unread(String reason, Range range) implements Verdict {}

  /** Why the statement can never take effect: its rejection, or the fault of one of its writes. */
  default Optional<Rejected> obstacle() {
    return switch (this) {
      case Rejected rejected -> Optional.of(rejected);
      case Accepted(TypedStatement statement, _) -> {
        for (TypedStatement.Write write : statement.writes()) {
          if (write.fault().isPresent()) {
            yield write.fault();
          }
        }
        yield Optional.empty();
      }
      case Unread _ -> Optional.empty();
    };
  }

  /** The kinds of rejection that callers tell apart. */
  enum Kind {
    SYNTAX,
    /** The range is that of {@code TIMESTAMP n}. */
    TIMESTAMP_WITH_CONDITION,
    /** The range is that of the TTL's value. */
    TTL_TOO_LARGE,
    /** A keyspace, table, column, type, index or function does not exist. */
    UNKNOWN_NAME,
    /** What is created exists already. */
    ALREADY_EXISTS,
    /** A query needs ALLOW FILTERING or an index. */
    NEEDS_FILTERING,
    INVALID
  }
}
