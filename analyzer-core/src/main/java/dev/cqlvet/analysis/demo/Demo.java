package dev.cqlvet.analysis.demo;

import dev.cqlvet.analysis.result.Demonstration;
import dev.cqlvet.analysis.result.Outcome;
import dev.cqlvet.analysis.result.Trial;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Two scripts, as written and with the fix. The hazard is confirmed if their outcomes differ, or,
 * where a rule says what to look for, if the first shows it and the second does not.
 */
public final class Demo {
  private final List<String> setup;
  private final List<Line> asWritten;
  private final List<Line> fixed;
  private final List<String> caveats;
  private final Optional<Predicate<Outcome>> symptom;
  private final Optional<String> ifAlike;

  private Demo(
      List<String> setup,
      List<Line> asWritten,
      List<Line> fixed,
      List<String> caveats,
      Optional<Predicate<Outcome>> symptom,
      Optional<String> ifAlike) {
    this.ifAlike = ifAlike;
    this.setup = setup;
    this.asWritten = asWritten;
    this.fixed = fixed;
    this.caveats = caveats;
    this.symptom = symptom;
  }

  /** Lines that are played after some DDL, where no {@link Stage} fits. */
  public static Demo of(List<String> setup, List<Line> lines) {
    return new Demo(
        List.copyOf(setup),
        List.copyOf(lines),
        List.of(),
        List.of(),
        Optional.empty(),
        Optional.empty());
  }

  /** With the fix, the same lines run, but these in the place of each one that equals that. */
  public Demo fixing(Line faulty, Line... remedy) {
    return fixed(
        (fixed.isEmpty() ? asWritten : fixed)
            .stream()
                .flatMap(line -> line.equals(faulty) ? Stream.of(remedy) : Stream.of(line))
                .toList());
  }

  /** With the fix, these lines run. */
  public Demo fixed(Line... lines) {
    return fixed(List.of(lines));
  }

  public Demo fixed(List<Line> lines) {
    return new Demo(setup, asWritten, List.copyOf(lines), caveats, symptom, ifAlike);
  }

  /** Says what the hazard looks like in the last line's outcome. */
  public Demo showing(Predicate<Outcome> hazard) {
    return new Demo(setup, asWritten, fixed, caveats, Optional.of(hazard), ifAlike);
  }

  /** The hazard is that the server refuses the last line. Nothing refutes such a finding. */
  public Demo showingRefusal() {
    return showing(Outcome.Refused.class::isInstance);
  }

  /** The finding does not rest on this: if both scripts end alike, it is not run, for a reason. */
  public Demo unlessAlike(String reason) {
    return new Demo(setup, asWritten, fixed, caveats, symptom, Optional.of(reason));
  }

  /** Adds what the reader should know was assumed. */
  public Demo assuming(List<String> more) {
    return new Demo(
        setup,
        asWritten,
        fixed,
        Stream.concat(caveats.stream(), more.stream()).toList(),
        symptom,
        ifAlike);
  }

  /**
   * Builds a demonstration and runs it.
   *
   * @param at the place of the lines that have none of their own
   * @return empty if it refutes the finding
   */
  public static Optional<Demonstration> run(Supplier<Demo> demo, Span at) {
    try {
      return demo.get().run(at);
    } catch (CannotRun e) {
      return Optional.of(new Demonstration.NotRun(e.reason()));
    }
  }

  private Optional<Demonstration> run(Span at) {
    Performance first = new Performance(setup, asWritten, at);
    Optional<Trial> second =
        fixed.isEmpty() ? Optional.empty() : Optional.of(new Performance(setup, fixed, at).trial());
    Outcome outcome = first.trial().outcome();
    Predicate<Outcome> hazard = symptom.orElse(outcome::equals);
    boolean expectsRefusal = symptom.isPresent() && hazard.test(new Outcome.Refused(""));
    if (expectsRefusal != outcome instanceof Outcome.Refused) {
      throw new CannotRun(
          expectsRefusal
              ? "the refusal depends on more than the executor's model holds"
              : "with sample values the statement is " + outcome.summary());
    }
    if (second.isPresent() && second.get().outcome() instanceof Outcome.Refused refused) {
      throw new CannotRun("with sample values the remedy is " + refused.summary());
    }
    if (hazard.test(outcome) && second.map(Trial::outcome).filter(hazard).isEmpty()) {
      return Optional.of(new Demonstration.Confirmed(first.trial(), second, caveats));
    }
    if (first.missedCondition()) {
      throw new CannotRun("the statement's condition does not hold for the sample values");
    }
    return ifAlike.map(Demonstration.NotRun::new);
  }
}
