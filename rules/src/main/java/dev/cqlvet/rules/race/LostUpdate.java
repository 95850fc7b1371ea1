package dev.cqlvet.rules.race;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Migrations;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.source.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A value is read, changed and written back with no IF clause. */
public final class LostUpdate extends Rule {
  public LostUpdate() {
    super("lost-update", Level.WARNING);
  }

  @Override
  public List<String> supersedes() {
    return List.of("lwt-mixed-writes");
  }

  @Override
  public void check(Program program, Findings findings) {
    Map<Span, WriteBack> found = new LinkedHashMap<>();
    for (WriteRun write : program.writes()) {
      if (write.isSent() && !program.isConditional(write)) {
        WriteBack.of(program, write)
            .ifPresent(back ->
                found.merge(
                    write.written().origin(),
                    back,
                    (old, next) -> old.read().isPresent() ? old : next));
      }
    }
    Migrations migrations = new Migrations(program);
    found.values().stream()
        .filter(back -> !migrations.include(back.write()))
        .forEach(back -> report(back, findings));
  }

  private static void report(WriteBack back, Findings findings) {
    WriteRun write = back.write();
    String column = back.change().column().name();
    Draft draft =
        findings
            .report(
                write.span(back.change().range()),
                "`%s` of `%s` is read, changed and written back with no IF clause, so one of two concurrent changes is lost"
                    .formatted(column, write.usage().name()))
            .label("overwrites whatever the row holds by now")
            .related(back.cause().span(), back.cause().text())
            .about(write)
            .help(
                "update with `IF %s = ?` and the value that was read, and start again if it is not applied"
                    .formatted(column))
            .demo(() -> demo(back));
    back.read()
        .ifPresent(query -> draft.related(query.span(), "the row is read here").against(query));
  }

  private static Demo demo(WriteBack back) {
    WriteRun write = back.write();
    String column = back.change().column().name();
    Stage stage = Stage.of(write);
    String name = stage.name(column);
    boolean counts = stage.typeOf(column) instanceof NativeType type && type.isNumber();
    String unchanged = name + " = " + stage.initial(column);
    String byA = stage.sample(column, 2);
    String byB = stage.sample(column, counts ? 2 : 3);
    boolean isStatic = write.table().column(column).filter(Column::isStatic).isPresent();
    Line read = stage.select(isStatic ? "*" : name).at(back.cause().span());
    Line a =
        stage
            .line(write, 2)
            .with(column, byA)
            .noting(counts ? "client A adds 1" : "client A writes its change");
    Line b =
        stage
            .line(write, 3)
            .with(column, byB)
            .noting(counts ? "client B adds 1" : "client B writes over it");
    Line guardedA = (write.isInsert() ? stage.update(name + " = " + byA) : a).withIf(unchanged);
    Line guardedB =
        (write.isInsert() ? stage.update(name + " = " + byB) : b)
            .withIf(unchanged)
            .noting("client B is not applied");
    Demo demo =
        stage
            .play(
                stage.seed(),
                read.noting("client A reads"),
                read.noting("client B reads the same"),
                a,
                b,
                stage.select())
            .fixing(a, guardedA);
    Line retry =
        guardedB
            .with(column, stage.sample(column, 3))
            .withIf(name + " = " + byA)
            .noting("client B starts again");
    return counts ? demo.fixing(b, guardedB, retry) : demo.fixing(b, guardedB);
  }
}
