package dev.cqlvet.analysis.model;

import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Using;
import java.util.Optional;
import java.util.stream.Stream;

/** Edits that give a write a clause, each where the grammar wants it. */
public final class Clauses {
  private Clauses() {}

  /** Sets or replaces the TTL. */
  public static TextEdit ttl(Modification write, String value) {
    return option(write, write.using().flatMap(Using::ttl), "TTL " + value);
  }

  /** Sets or replaces the timestamp. */
  public static TextEdit timestamp(Modification write, String value) {
    return option(write, write.using().flatMap(Using::timestamp), "TIMESTAMP " + value);
  }

  /** Sets or replaces the IF clause; the condition is what follows that word. */
  public static TextEdit condition(Modification write, String condition) {
    String clause = "IF " + condition;
    if (write.condition().isPresent()) {
      return new TextEdit(write.condition().get().range(), clause);
    }
    return isInsert(write) && write.using().isPresent()
        ? TextEdit.insert(write.using().get().range().start(), clause + " ")
        : TextEdit.insert(write.range().end(), " " + clause);
  }

  /** What must go to rid a USING clause of its timestamp, if it has one. */
  public static Optional<Range> timestampPart(Using using) {
    return using.timestamp().map(timestamp -> part(timestamp.range(), using));
  }

  /** The same for the USING clause, of a write or a batch, in which a range lies. */
  public static Optional<Range> timestampPartAround(Written.Source source, Range inside) {
    Stream<Optional<Using>> clauses =
        switch (source.syntax().orElse(null)) {
          case Modification write -> Stream.of(write.using());
          case Statement.Batch batch ->
              Stream.concat(
                  Stream.of(batch.using()), batch.members().stream().map(Modification::using));
          case null, default -> Stream.empty();
        };
    return clauses
        .flatMap(Optional::stream)
        .filter(
            using -> using.range().start() <= inside.start() && inside.end() <= using.range().end())
        .findFirst()
        .flatMap(Clauses::timestampPart);
  }

  private static Range part(Range timestamp, Using using) {
    if (using.ttl().isEmpty()) {
      return using.range();
    }
    Range ttl = using.ttl().get().range();
    return ttl.start() < timestamp.start()
        ? new Range(ttl.end(), timestamp.end())
        : new Range(timestamp.start(), ttl.start());
  }

  private static TextEdit option(Modification write, Optional<Using.Option> old, String option) {
    if (old.isPresent()) {
      return new TextEdit(old.get().range(), option);
    }
    if (write.using().isPresent()) {
      return TextEdit.insert(write.using().get().range().end(), " AND " + option);
    }
    Range before = isInsert(write) ? write.range() : write.table().range();
    return TextEdit.insert(before.end(), " USING " + option);
  }

  private static boolean isInsert(Modification write) {
    return write instanceof Modification.Insert || write instanceof Modification.InsertJson;
  }
}
