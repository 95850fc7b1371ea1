package dev.cqlvet.rules.ttl;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Clamp;
import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Guards;
import dev.cqlvet.analysis.flow.TimeAmount;
import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A TTL that is clamped to 0, or a 0 or null that overrides the table's default. */
public final class TtlZero extends Rule {
  public TtlZero() {
    super("ttl-zero", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (WriteRun write : program.writes()) {
      Optional<Argument> ttl = write.ttl().filter(_ -> write.storesData());
      if (ttl.isEmpty() || Guards.ruleOut(write.context().guards(), ttl.get().value(), 0)) {
        continue;
      }
      Optional<Clamp> clamp = Clamp.of(ttl.get().value());
      if (clamp.isEmpty()) {
        checkDefault(write, ttl.get(), findings);
      } else if (!clamp.get().isExcludedBy(write.context().guards())) {
        reportClamp(write, ttl.get(), clamp.get(), findings);
      }
    }
  }

  private static void reportClamp(WriteRun write, Argument ttl, Clamp clamp, Findings findings) {
    findings
        .report(
            clamp.at(),
            "when no time is left this TTL is 0, which keeps the data in `%s` for ever"
                .formatted(write.usage().name()))
        .label("0 means no expiry")
        .related(ttl.at(), "used as the TTL here")
        .about(write)
        .help("clamp to 1, or skip the write when no time is left")
        .fix(raise(clamp))
        .demo(() -> demo(write, 1));
  }

  private static Optional<Fix> raise(Clamp clamp) {
    return clamp.floor() instanceof Value.Constant(_, Span at)
            && clamp.result() instanceof Value.Computed
            && clamp.at().contains(at)
            && TimeAmount.of(clamp.amount()).stream()
                .allMatch(amount -> amount.unit() == TimeUnit.SECONDS)
            && (at.text().equals("0") || at.text().equals("0L"))
        ? Optional.of(
            new Fix(
                "clamp to 1",
                Fix.Safety.SAFE,
                List.of(new Fix.Edit(at, at.text().replace('0', '1')))))
        : Optional.empty();
  }

  private static void checkDefault(WriteRun write, Argument ttl, Findings findings) {
    int usual = write.table().defaultTtl().orElse(0);
    if (usual == 0 || isLiteral(ttl)) {
      return;
    }
    for (Choice.Alternative each : Guards.possible(write, ttl)) {
      boolean isNull =
          each.value() instanceof Value.Null && !Guards.ruleOutNull(each.guards(), ttl.value());
      if (isNull || Conversions.isNumber(each.value(), 0)) {
        findings
            .report(
                ttl.at(),
                "a TTL of %s overrides the default TTL of `%s`, and keeps the data for ever"
                    .formatted(isNull ? "null" : "0", write.usage().name()))
            .label("means no expiry, not the default")
            .about(write)
            .help(
                "leave the marker unset to take the default, or write `USING TTL 0` if the data is meant to stay")
            .demo(() -> demo(write, usual));
        return;
      }
    }
  }

  /** A 0 in the text, or in a builder's call, says plainly that the data is to stay. */
  private static boolean isLiteral(Argument ttl) {
    return ttl.binding().isEmpty()
        && !ttl.at().text().chars().allMatch(c -> c == '.' || c == '_' || Character.isLetter(c));
  }

  private static Demo demo(WriteRun write, long meant) {
    Stage stage = Stage.of(write);
    Line faulty = stage.line(write).withTtl(0);
    return stage
        .play(faulty, Line.advance(meant + 1), stage.select())
        .fixing(faulty, faulty.withTtl(meant));
  }
}
