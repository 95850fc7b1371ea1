package dev.cqlvet.rules.ttl;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Names;
import dev.cqlvet.analysis.flow.TimeAmount;
import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Runs;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.executor.Executor;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.Value.Time.Kind;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.Span;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Milliseconds, or a point in time, reach a TTL. */
public final class TtlUnit extends Rule {
  private static final long LONGEST_TTL = 630_720_000;
  private static final long SAMPLE_SECONDS = 300;

  public TtlUnit() {
    super("ttl-unit", Level.WARNING);
  }

  @Override
  public List<String> supersedes() {
    return List.of("invalid-statement");
  }

  @Override
  public void check(Program program, Findings findings) {
    for (WriteRun write : program.writes()) {
      write.ttl().ifPresent(ttl -> check(write, ttl, findings));
    }
    for (Written statement : program.statements()) {
      statement
          .rejection()
          .filter(rejection -> rejection.kind() == Verdict.Kind.TTL_TOO_LARGE)
          .ifPresent(rejection -> checkRefused(statement, rejection.range(), findings));
    }
  }

  private static void check(WriteRun write, Argument ttl, Findings findings) {
    Stream.of(
            TimeAmount.of(ttl).stream(),
            tooLarge(ttl.value().number().orElse(0)).stream(),
            namedMoment(ttl.value()).stream())
        .flatMap(amounts -> amounts)
        .filter(
            amount -> amount.kind() == Kind.POINT || amount.unit().compareTo(TimeUnit.SECONDS) < 0)
        .findFirst()
        .ifPresent(amount -> report(write, ttl, amount, findings));
  }

  private static void checkRefused(Written statement, Range digits, Findings findings) {
    String number = digits.of(statement.text().text());
    if (number.length() > 18 || !number.chars().allMatch(Character::isDigit)) {
      return;
    }
    Span at = statement.span(digits);
    Argument ttl =
        new Argument(new Value.Constant(Long.parseLong(number), at), at, Optional.empty());
    Runs.apart(statement.without(new Range(digits.start() + 1, digits.end()))).stream()
        .filter(write ->
            write
                .typed()
                .ttl()
                .filter(term -> term.source().range().start() == digits.start())
                .isPresent())
        .forEach(write -> check(write, ttl, findings));
  }

  /** A name such as {@code expiresAt} is a moment, in whatever unit. */
  private static Optional<TimeAmount> namedMoment(Value value) {
    if (Conversions.strip(value) instanceof Value.Computed scaled
        && scaled.operator().equals("/")) {
      return namedMoment(scaled.operands().getFirst());
    }
    List<String> name = Names.wordsOf(value);
    return Optional.of(new TimeAmount(Kind.POINT, TimeUnit.SECONDS, Optional.empty()))
        .filter(_ -> name.size() > 1 && name.getLast().equals("at"));
  }

  /** What a number that no TTL can be was meant as: whole days in milliseconds, or a date. */
  private static Optional<TimeAmount> tooLarge(long number) {
    if (number <= LONGEST_TTL || number % Duration.ofDays(365).toSeconds() == 0) {
      return Optional.empty();
    }
    return number % Duration.ofDays(1).toMillis() == 0 && number < 1_000_000_000_000L
        ? Optional.of(new TimeAmount(Kind.LENGTH, TimeUnit.MILLISECONDS, Optional.empty()))
        : TimeAmount.ofDigits(number)
            .filter(_ -> number % 1_000_000 != 0 || number > Integer.MAX_VALUE);
  }

  private static void report(WriteRun write, Argument ttl, TimeAmount amount, Findings findings) {
    boolean isPoint = amount.kind() == Kind.POINT;
    long number = Conversions.strip(ttl.value()).number().orElse(0);
    long given = number > 0 ? number : sample(amount);
    String what = isPoint ? "a point in time" : amount.unitName();
    Draft draft =
        findings
            .report(
                ttl.at(),
                "this TTL on `%s` is given %s, so %s"
                    .formatted(
                        write.usage().name(),
                        what,
                        given > LONGEST_TTL
                            ? "the write is refused"
                            : "the data lives at least 1,000 times too long"))
            .label(what + ", not a number of seconds")
            .about(write)
            .help(
                isPoint
                    ? "give the seconds from now until that time"
                    : "convert the value to seconds")
            .fix(inSeconds(ttl))
            .demo(() ->
                demo(
                    write,
                    given,
                    isPoint ? SAMPLE_SECONDS : Math.max(1, amount.unit().toSeconds(given))));
    amount.source().ifPresent(source -> draft.related(source, "the value comes from here"));
  }

  private static long sample(TimeAmount amount) {
    return amount.kind() == Kind.POINT
        ? Executor.START.getEpochSecond() + SAMPLE_SECONDS
        : amount.unit().convert(SAMPLE_SECONDS, TimeUnit.SECONDS);
  }

  private static Optional<Fix> inSeconds(Argument ttl) {
    if (!(Conversions.strip(ttl.value()) instanceof Value.Time time)
        || !ttl.at().contains(time.at())) {
      return Optional.empty();
    }
    int found = time.at().text().lastIndexOf(".toMillis(");
    int start = time.at().start() + found + 1;
    // A Duration has toSeconds() only since Java 9.
    String inSeconds = time.at().text().endsWith("()") ? "getSeconds" : "toSeconds";
    return Optional.of(time.at().file())
        .filter(
            _ -> found >= 0 && time.unit() == TimeUnit.MILLISECONDS && time.kind() != Kind.POINT)
        .map(file -> new Fix.Edit(file.span(start, start + "toMillis".length()), inSeconds))
        .map(edit -> new Fix("convert to seconds", Fix.Safety.SAFE, List.of(edit)));
  }

  private static Demo demo(WriteRun write, long given, long meant) {
    Stage stage = Stage.of(write);
    Line faulty = stage.line(write).withTtl(given);
    Demo demo =
        given > LONGEST_TTL
            ? stage.play(faulty).showingRefusal()
            : stage.play(
                faulty,
                Line.advance(meant + 1).noting("the time that was meant passes"),
                stage.select());
    return demo.fixing(faulty, faulty.withTtl(meant));
  }
}
