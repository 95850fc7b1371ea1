package dev.cqlvet.rules.ttl;

import dev.cqlvet.analysis.flow.Names;
import dev.cqlvet.analysis.model.BatchRun;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How far an UPDATE with a TTL keeps its row together. */
final class Renewal {
  private Renewal() {}

  /** Whether its TTL ends with the row's: read from the row, or counted down to a fixed moment. */
  static boolean keepsRemaining(Program program, WriteRun update) {
    return update
        .ttl()
        .filter(ttl -> ttl.value().derivesFrom(part -> showsTimeLeft(program, update, part)))
        .isPresent();
  }

  private static boolean showsTimeLeft(Program program, WriteRun update, Value part) {
    return switch (part) {
      case Value.Clock _ -> true;
      case Value.Result result ->
          program.runsOf(result).stream()
              .allMatch(read -> read.isOnTableOf(update) || readsTtl(read));
      default -> Names.saysTimeLeft(part);
    };
  }

  private static boolean readsTtl(Run read) {
    return read instanceof QueryRun query
        && query.typed().results().stream()
            .anyMatch(result -> result.value() instanceof Expr.Metadata);
  }

  /** The columns that it sets, with those of the expiring UPDATEs in its batch or method. */
  static Set<String> columns(Program program, WriteRun update) {
    Stream<? extends Run> companions =
        update.java().isPresent()
            ? program.runsIn(update.java().get().trace()).stream()
            : program.batchOf(update).map(BatchRun::members).orElse(List.of(update)).stream();
    return companions
        .flatMap(run ->
            run instanceof WriteRun write
                    && write.isUpdate()
                    && Lifetimes.expires(write)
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
                Lifetimes.expires(insert)
                    && insert.ttlSeconds().orElse(Long.MAX_VALUE)
                        <= update.ttlSeconds().getAsLong());
  }
}
