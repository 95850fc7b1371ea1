package dev.cqlvet.rules.ttl;

import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.TimeAmount;
import dev.cqlvet.analysis.flow.TtlAmount;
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
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Milliseconds, or a point in time, reach a TTL. */
public final class TtlUnit extends Rule {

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
          .verdict()
          .obstacle()
          .filter(rejection -> rejection.kind() == Verdict.Kind.TTL_TOO_LARGE)
          .ifPresent(rejection -> checkRefused(statement, rejection.range(), findings));
    }
  }

  private static void check(WriteRun write, Argument ttl, Findings findings) {
    TtlAmount.misfit(ttl).ifPresent(amount -> report(write, ttl, amount, findings));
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
                        given > TtlAmount.LONGEST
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
                TtlDemos.tooLong(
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
}
