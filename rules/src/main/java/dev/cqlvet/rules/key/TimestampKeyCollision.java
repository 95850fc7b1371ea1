package dev.cqlvet.rules.key;

import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Origins;
import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The last key column is a timestamp that the writer takes from the clock. */
public final class TimestampKeyCollision extends Rule {
  public TimestampKeyCollision() {
    super("timestamp-key-collision", Level.NOTE);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (WriteRun write : program.writes()) {
      if (write.table().hasKnownKey() && mayReplaceRow(write)) {
        String last = write.table().primaryKey().getLast().name();
        write
            .keyTerm(last)
            .filter(
                term -> write.usage().typeOf(last) == NativeType.TIMESTAMP && isNow(write, term))
            .ifPresent(term -> report(write, last, write.argument(term), findings));
      }
    }
  }

  private static boolean mayReplaceRow(WriteRun write) {
    return write.storesData()
        && !write.isConditional()
        && !write.table().hasCounters()
        && write.table().primaryKey().stream()
            .filter(column -> column.type() != NativeType.TIMESTAMP)
            .noneMatch(column -> Origins.isFresh(write, column.name()));
  }

  private static boolean isNow(WriteRun write, Expr term) {
    return Origins.isMadeByServer(term) || isClock(write.argument(term).value());
  }

  private static boolean isClock(Value value) {
    return switch (Conversions.strip(value)) {
      case Value.Clock _ -> true;
      case Value.Time time -> time.unit() == TimeUnit.MILLISECONDS && isClock(time.amount());
      case Value.Computed made when made.operands().size() == 1 && made.type().isKnown() ->
          List.of("Date", "Instant", "Timestamp").contains(made.type().simpleName())
              && isClock(made.operands().getFirst());
      case Value.Computed cut when cut.operator().equals("truncatedTo") ->
          cut.operands().getLast() instanceof Value.Named unit
              && unit.name().equals("MILLIS")
              && isClock(cut.operands().getFirst());
      default -> false;
    };
  }

  private static void report(WriteRun write, String column, Argument value, Findings findings) {
    findings
        .report(
            value.at(),
            "two writes in one millisecond get the same `%s`, and one replaces the other in `%s`"
                .formatted(column, write.usage().name()))
        .label("from the clock")
        .about(write)
        .help("make the column a `timeuuid`, or end the key with an id");
  }
}
