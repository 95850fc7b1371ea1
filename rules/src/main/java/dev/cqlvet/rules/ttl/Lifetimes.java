package dev.cqlvet.rules.ttl;

import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Names;
import dev.cqlvet.analysis.model.BatchRun;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Using;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.source.Span;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the TTL rules ask of a write. */
final class Lifetimes {

  private Lifetimes() {}

  /** Whether it has a TTL that is not known to be 0 or null, which mean for ever. */
  static boolean expires(WriteRun write) {
    return write.ttl().filter(ttl -> !(ttl.value() instanceof Value.Null)).isPresent()
        && !write.ttlSeconds().equals(OptionalLong.of(0));
  }

  /** Whether some definition of the table gives a default that is, or may be, above 0. */
  static boolean mayHaveDefault(WriteRun write) {
    return write.definitions().stream()
        .anyMatch(table -> table.options().defaultTtl().orElse(1) > 0);
  }

  static long secondsOrSample(WriteRun write) {
    return write.ttlSeconds().orElse(Stage.SAMPLE_TTL);
  }

  /** Where an expiring write gets its TTL. */
  static Span clause(WriteRun write) {
    return write
        .typed()
        .source()
        .using()
        .flatMap(Using::ttl)
        .map(ttl -> write.span(ttl.range()))
        .orElse(write.span());
  }

  static String describe(WriteRun write) {
    if (!expires(write)) {
      return takesDefault(write) ? "the default TTL" : "no TTL";
    }
    return write.ttlSeconds().isPresent()
        ? "a TTL of " + write.ttlSeconds().getAsLong() + " s"
        : "a TTL";
  }

  static boolean sharesColumn(WriteRun one, WriteRun other) {
    return !Collections.disjoint(one.liveColumns(), other.liveColumns());
  }

  /** Whether its TTL ends with the row's: read from the row, or counted down to a fixed moment. */
  static boolean keepsRemaining(WriteRun update, Program program) {
    return update
        .ttl()
        .filter(ttl -> ttl.value().derivesFrom(part -> showsTimeLeft(part, update, program)))
        .isPresent();
  }

  private static boolean showsTimeLeft(Value part, WriteRun update, Program program) {
    return switch (part) {
      case Value.Clock _ -> true;
      case Value.Result result ->
          program.runsOf(result).stream()
              .allMatch(read -> read.isOnTableOf(update) || readsTtl(read));
      default ->
          Names.wordsOf(part).stream()
              .anyMatch(word -> word.equals("remaining") || word.equals("left"));
    };
  }

  private static boolean readsTtl(Run read) {
    return read instanceof QueryRun query
        && query.typed().results().stream()
            .anyMatch(result -> result.value() instanceof Expr.Metadata);
  }

  static boolean takesDefault(WriteRun write) {
    return write.ttl().isEmpty() && write.table().defaultTtl().orElse(0) > 0;
  }

  /**
   * The columns that the UPDATE sets, with those of the expiring UPDATEs in its batch or method.
   */
  static Set<String> renewed(WriteRun update, Program program) {
    Stream<? extends Run> companions =
        update.java().isPresent()
            ? program.runsIn(update.java().get().trace()).stream()
            : program.batchOf(update).map(BatchRun::members).orElse(List.of(update)).stream();
    return companions
        .flatMap(run ->
            run instanceof WriteRun write
                    && write.isUpdate()
                    && expires(write)
                    && write.mayShareRowWith(update)
                ? write.changes().stream()
                : Stream.empty())
        .map(change -> change.column().name())
        .collect(Collectors.toSet());
  }

  /** A column that no INSERT writes is a lease, unless it lives as long as the row was meant to. */
  static boolean outlivesAll(WriteRun update, List<WriteRun> inserts) {
    return update.ttlSeconds().isPresent()
        && inserts.stream()
            .allMatch(insert ->
                expires(insert)
                    && insert.ttlSeconds().orElse(Long.MAX_VALUE)
                        <= update.ttlSeconds().getAsLong());
  }
}
