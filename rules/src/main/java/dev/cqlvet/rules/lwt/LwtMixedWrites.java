package dev.cqlvet.rules.lwt;

import dev.cqlvet.analysis.flow.Callers;
import dev.cqlvet.analysis.flow.Existence;
import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.flow.Launches;
import dev.cqlvet.analysis.flow.Migrations;
import dev.cqlvet.analysis.flow.Origins;
import dev.cqlvet.analysis.flow.Sequence;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Statement;

/** A plain write changes what another statement guards with IF. */
public final class LwtMixedWrites extends Rule {

  public LwtMixedWrites() {
    super("lwt-mixed-writes", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    Sequence sequence = new Sequence(program);
    Migrations migrations = new Migrations(program);
    Launches launches = new Launches(program);
    for (TableUsage usage : program.usages()) {
      if (usage.writes().stream().anyMatch(WriteRun::isConditional)) {
        Claims claims = new Claims(usage);
        for (WriteRun plain : Callers.outermost(usage.writes())) {
          if (!program.isConditional(plain) && !mayMakeNewRow(plain)) {
            claims
                .brokenBy(plain)
                .filter(guard -> !launches.areApart(plain, guard))
                .findFirst()
                .filter(_ -> !migrations.include(plain))
                .filter(_ -> sequence.around(plain).noneMatch(run -> claimsOtherKind(run, plain)))
                .ifPresent(guard -> report(program, plain, guard, findings));
          }
        }
      }
    }
  }

  /** An INSERT whose values were not read may have a new id too. */
  private static boolean mayMakeNewRow(WriteRun plain) {
    return Origins.hasFreshKey(plain)
        || (plain.isInsert()
            && plain.isSent()
            && plain
                .java()
                .map(JavaUse::statement)
                .filter(sent ->
                    sent.bindings().isEmpty() && sent.gaps().contains(Statement.Gap.BINDINGS))
                .isPresent());
  }

  /** One call claims a row and writes another in full, and a constant tells their kinds apart. */
  private static boolean claimsOtherKind(Run other, WriteRun plain) {
    return other instanceof WriteRun claim
        && claim.isInsert()
        && claim.isConditional()
        && claim.isOnTableOf(plain)
        && !Keys.sameRow(claim, plain)
        && plain.liveColumns().containsAll(claim.liveColumns())
        && claim.liveColumns().stream().anyMatch(column -> Constants.differ(claim, plain, column));
  }

  private static void report(Program program, WriteRun plain, WriteRun guard, Findings findings) {
    String table = plain.usage().name();
    findings
        .report(
            plain.span(),
            Claims.overwritten(plain, guard)
                    .map(column -> "this plain write changes `%s` of `%s`".formatted(column, table))
                    .orElse("this plain DELETE removes rows of `%s`".formatted(table))
                + ", which another statement guards with IF, and can be lost or break that guard")
        .label("no IF clause")
        .related(guard.span(guard.typed().condition().orElseThrow().range()), "guarded here")
        .about(plain)
        .against(guard)
        .help("make this write conditional too; `IF EXISTS` is enough to order it")
        .fix(Existence.fix(program, plain).filter(_ -> !plain.isInsert()))
        .demo(() -> MixedDemo.of(plain, guard));
  }
}
