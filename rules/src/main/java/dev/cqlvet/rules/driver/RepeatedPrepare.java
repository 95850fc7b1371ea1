package dev.cqlvet.rules.driver;

import dev.cqlvet.analysis.flow.Terms;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.source.Span;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A statement is prepared in a loop, with values in its text, or on every call of driver 3. */
public final class RepeatedPrepare extends Rule {
  /** A statement within one call of a method. */
  private record Call(Span method, Span statement) {
    static Call of(JavaUse use) {
      return new Call(use.trace().at(), use.written().origin());
    }
  }

  public RepeatedPrepare() {
    super("repeated-prepare", Level.NOTE);
  }

  @Override
  public void check(Program program, Findings findings) {
    Map<Call, Run> sent = new HashMap<>();
    program.runs().stream()
        .filter(Run::isSent)
        .forEach(run -> sent.putIfAbsent(Call.of(run.java().orElseThrow()), run));
    for (JavaUse use : program.javaUses()) {
      if (use.event() instanceof Event.Preparation
          && use.written().verdict() instanceof Verdict.Accepted
          && !program.java().kept().contains(use.statement().origin())) {
        check(use, Optional.ofNullable(sent.get(Call.of(use))), findings);
      }
    }
  }

  /** A statement that runs in the call that prepares it is prepared on every call. */
  private static void check(JavaUse use, Optional<Run> run, Findings findings) {
    Optional<Loop> loop =
        use.context().loops().stream().filter(each -> repeatsText(use, each)).findFirst();
    Optional<Text.Hole> joined = run.flatMap(RepeatedPrepare::joinedValue);
    if (joined.isPresent()) {
      report(use, "is prepared anew for each value that is joined into its text", findings)
          .related(joined.get().at(), "joined in here");
    } else if (loop.isPresent()) {
      report(use, "is prepared again in every pass of a loop", findings)
          .related(loop.get().at(), "the loop");
    } else if (run.isPresent() && use.statement().api() == Api.DRIVER_3) {
      report(use, "is prepared on every call, which costs driver 3 a round trip", findings);
    }
  }

  private static Optional<Text.Hole> joinedValue(Run run) {
    Stream<Expr> options =
        switch (run) {
          case WriteRun write ->
              Stream.concat(write.typed().ttl().stream(), write.typed().timestamp().stream());
          case QueryRun query -> query.typed().limit().stream();
        };
    return Stream.concat(Terms.of(run).stream().map(Terms.Term::value), options)
        .flatMap(term -> Terms.holesIn(run, term).stream())
        .findFirst();
  }

  /** A loop over a known list is unrolled, and each of its members may be another text. */
  private static boolean repeatsText(JavaUse use, Loop loop) {
    boolean isUnrolled =
        !(loop.variable() instanceof Value.Element || loop.variable() instanceof Value.Unknown);
    return !isUnrolled
        && !use.statement().gaps().contains(Statement.Gap.VARIANT)
        && !use.statement()
            .text()
            .derivesFrom(part -> part instanceof Value.Element || part instanceof Value.Unknown);
  }

  private static Draft report(JavaUse use, String fault, Findings findings) {
    String table =
        use.written().source().tables().stream()
            .findFirst()
            .map(name -> " on `" + name.name().value() + "`")
            .orElse("");
    return findings
        .report(use.event().at(), "this statement" + table + " " + fault)
        .about(use)
        .help("prepare it once, with a marker for each value, and keep the result");
  }
}
