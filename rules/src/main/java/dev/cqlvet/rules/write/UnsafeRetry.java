package dev.cqlvet.rules.write;

import dev.cqlvet.analysis.flow.Callers;
import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Options;
import dev.cqlvet.analysis.flow.Repeat;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A write that is not idempotent, and something that sends it again. */
public final class UnsafeRetry extends Rule {

  public UnsafeRetry() {
    super("unsafe-retry", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    Set<Span> sharedMarks = sharedMarks(program);
    Set<Span> reported = new HashSet<>();
    for (WriteRun write : Callers.nearestFirst(program.writes())) {
      Optional<Repeat> repeat = write.java().flatMap(_ -> Repeat.of(write));
      if (repeat.isPresent()
          && isResent(program, write)
          && reported.add(write.written().origin())) {
        report(program, write, repeat.get(), sharedMarks, findings);
      }
    }
  }

  private static boolean isResent(Program program, WriteRun write) {
    return !write.context().retries().isEmpty() || mark(program, write).isPresent();
  }

  private static Optional<Setting> mark(Program program, WriteRun write) {
    return Options.effective(program, write, Setting.Option.IDEMPOTENT)
        .filter(flag ->
            Choice.alternativesOf(flag.value()).stream()
                .anyMatch(each -> Conversions.isTrue(each.value())));
  }

  private static void report(
      Program program, WriteRun write, Repeat repeat, Set<Span> sharedMarks, Findings findings) {
    List<Span> retries = write.context().retries();
    Optional<Setting> mark = mark(program, write);
    Span clause = write.span(repeat.range());
    Optional<Span> ownMark =
        Options.own(write, Setting.Option.IDEMPOTENT)
            .map(Setting::at)
            .filter(at -> retries.isEmpty() && !sharedMarks.contains(at));
    Draft draft =
        findings
            .report(
                ownMark.orElse(clause),
                "this write can be sent twice, and then %s `%s` of `%s`"
                    .formatted(repeat.harm(), repeat.column(), write.usage().name()))
            .label(ownMark.isPresent() ? "lets the driver send it again" : "not idempotent")
            .related(clause, "not idempotent")
            .about(write)
            .help(
                retries.isEmpty()
                    ? "mark the statement as not idempotent, or write it so that repeating it changes nothing"
                    : "do not retry this write after a timeout, or write it so that repeating it changes nothing")
            .demo(() -> RetryDemo.of(write, repeat));
    retries.forEach(retry -> draft.related(retry, "sends it again after a timeout"));
    mark.ifPresent(flag -> draft.related(flag.at(), "lets the driver send it again"));
    mark.flatMap(_ -> Options.own(write, Setting.Option.PROFILE))
        .ifPresent(profile -> draft.related(profile.at(), "the profile is chosen here"));
    if (retries.isEmpty()) {
      draft.fix(ownMark.flatMap(_ -> mark).flatMap(UnsafeRetry::unmark));
    }
  }

  /** A mark in a wrapper is right for its other statements, so it is not what must change. */
  private static Set<Span> sharedMarks(Program program) {
    Map<Span, Span> firstMarked = new HashMap<>();
    Set<Span> shared = new HashSet<>();
    for (JavaUse use : program.javaUses()) {
      Span statement = use.written().origin();
      use.statement()
          .setting(Setting.Option.IDEMPOTENT)
          .map(Setting::at)
          .filter(mark -> !firstMarked.computeIfAbsent(mark, _ -> statement).equals(statement))
          .ifPresent(shared::add);
    }
    return shared;
  }

  private static Optional<Fix> unmark(Setting mark) {
    return mark.value() instanceof Value.Constant(_, Span at)
            && at.text().equals("true")
            && mark.at().contains(at)
        ? Optional.of(
            new Fix(
                "mark it as not idempotent", Fix.Safety.SAFE, List.of(new Fix.Edit(at, "false"))))
        : Optional.empty();
  }
}
