package dev.cqlvet.rules.write;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Rivals;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Options;
import dev.cqlvet.analysis.flow.TimeAmount;
import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.BatchRun;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.TextEdit;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.executor.Executor;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Milliseconds, seconds or nanoseconds reach a write timestamp. */
public final class TimestampUnit extends Rule {
  private static final long MICROS_IN_A_SECOND = 1_000_000;

  public TimestampUnit() {
    super("timestamp-unit", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (WriteRun write : program.writes()) {
      if (!program.isConditional(write)) {
        timestampOf(program, write)
            .filter(given -> !isBoundAsString(given))
            .ifPresent(given ->
                wrongUnit(given).ifPresent(amount -> report(write, given, amount, findings)));
      }
    }
  }

  /** Such a write is not lost but refused. */
  private static boolean isBoundAsString(Argument given) {
    return given.binding().filter(binding -> binding.type().equals(JavaType.STRING)).isPresent();
  }

  private static Optional<Argument> timestampOf(Program program, WriteRun write) {
    return write
        .timestamp()
        .or(() -> program.batchOf(write).flatMap(BatchRun::timestamp))
        .or(() ->
            Options.effective(program, write, Setting.Option.TIMESTAMP)
                .map(setting -> new Argument(setting.value(), setting.at(), Optional.empty())));
  }

  private static Optional<TimeAmount> wrongUnit(Argument given) {
    return Stream.concat(
            TimeAmount.of(given.value()).stream(),
            TimeAmount.ofDigits(given.value().number().orElse(0)).stream())
        .filter(amount ->
            amount.unit() != TimeUnit.MICROSECONDS
                && amount.unit().compareTo(TimeUnit.SECONDS) <= 0)
        .findFirst();
  }

  private static void report(WriteRun write, Argument given, TimeAmount amount, Findings findings) {
    Draft draft =
        findings
            .report(
                given.at(),
                "this write to `%s` has a timestamp in %s, so %s"
                    .formatted(
                        write.usage().name(),
                        amount.unitName(),
                        amount.unit() == TimeUnit.NANOSECONDS
                            ? "it is out of order with every other write"
                            : "it loses to every earlier write"))
            .label(amount.unitName() + ", not microseconds")
            .about(write)
            .help("give microseconds since 1970, or leave the timestamp to the driver")
            .fix(scale(write, given, amount))
            .demo(() -> demo(write, given, amount.unit()));
    amount.source().ifPresent(source -> draft.related(source, "the unit comes from here"));
  }

  private static Optional<Fix> scale(WriteRun write, Argument given, TimeAmount amount) {
    String title = "scale the timestamp to microseconds";
    long factor = amount.unit().toMicros(1);
    Optional<Expr> literal = write.typed().timestamp().filter(Expr.Constant.class::isInstance);
    if (factor == 0) {
      return Optional.empty();
    }
    if (literal.isPresent()) {
      String scaled = Long.toString(given.value().number().orElseThrow() * factor);
      return write
          .written()
          .fix(title, Fix.Safety.SAFE, new TextEdit(literal.get().source().range(), scaled));
    }
    // Only an expression that is all of the value can be scaled: a parameter may have other
    // callers.
    return amount
        .source()
        .filter(source -> given.value() instanceof Value.Time && given.at().contains(source))
        .map(source ->
            new Fix.Edit(source.file().span(source.end(), source.end()), " * " + factor + "L"))
        .map(edit -> new Fix(title, Fix.Safety.SAFE, List.of(edit)));
  }

  private static Demo demo(WriteRun write, Argument given, TimeUnit unit) {
    Stage stage = Stage.of(write);
    long stamp =
        TimeAmount.ofDigits(given.value().number().orElse(0)).isPresent()
            ? given.value().number().orElseThrow()
            : unit.convert(Executor.START.getEpochSecond(), TimeUnit.SECONDS);
    long micros = unit.toMicros(stamp);
    Line own = stage.line(write, 2);
    Line faulty = own.withTimestamp(stamp);
    Line rival = Rivals.of(stage, write);
    Demo demo =
        unit == TimeUnit.NANOSECONDS
            ? stage.play(
                faulty,
                rival.withTimestamp(micros + MICROS_IN_A_SECOND).noting("a second later"),
                stage.select())
            : stage.play(
                rival.withTimestamp(micros - MICROS_IN_A_SECOND).noting("a second earlier"),
                faulty,
                stage.select());
    return demo.fixing(faulty, own.withTimestamp(micros));
  }
}
