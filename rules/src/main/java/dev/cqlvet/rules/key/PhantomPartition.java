package dev.cqlvet.rules.key;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Existence;
import dev.cqlvet.analysis.flow.Passes;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.Table;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A write takes one key column from a loop, and others from an entity that has its own. */
public final class PhantomPartition extends Rule {
  public PhantomPartition() {
    super("phantom-partition", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    Passes passes = new Passes(program.writes());
    for (WriteRun write : program.writes()) {
      if (!write.context().loops().isEmpty() && canCreateFragment(program, write)) {
        MixedKey.of(program, passes, write).ifPresent(key -> report(program, write, key, findings));
      }
    }
  }

  private static boolean canCreateFragment(Program program, WriteRun write) {
    Table table = write.usage().evident();
    boolean isPartial =
        write.isUpdate()
            || table.values().stream()
                .anyMatch(column -> !column.isStatic() && write.assigned(column.name()).isEmpty());
    return isPartial
        && !write.liveChanges().isEmpty()
        && !table.hasCounters()
        && !program.isConditional(write);
  }

  private static void report(Program program, WriteRun write, MixedKey key, Findings findings) {
    Draft draft =
        findings
            .report(
                key.fromLoop().at(),
                "`%s` comes from the loop and `%s` from an entity with its own `%1$s`, so this write creates rows in `%s` that nobody inserted"
                    .formatted(key.column(), key.otherColumn(), write.usage().name()))
            .label("from the loop")
            .related(key.loop().at(), "every value is tried here")
            .related(
                key.fromEntity().at(), "from an entity with its own `%s`".formatted(key.column()))
            .about(write)
            .help("take `%s` from the entity too, or add `IF EXISTS`".formatted(key.column()))
            .fix(
                fromEntity(key)
                    .or(() -> Existence.fix(program, write).filter(_ -> write.isUpdate())))
            .demo(() -> demo(write, key.column()));
    write.context().calls().forEach(call -> draft.related(call, "called from here"));
  }

  /** Spells the accessor as the one beside it is spelled. */
  private static Optional<Fix> fromEntity(MixedKey key) {
    Optional<Span> call = key.fromLoop().binding().map(Binding::call);
    String sibling = key.fromEntity().at().text();
    if (!(key.fromEntity().value() instanceof Value.Property property)
        || call.filter(at -> at.contains(key.fromEntity().at()) && at.contains(key.fromLoop().at()))
            .isEmpty()) {
      return Optional.empty();
    }
    String receiver = MixedKey.receiverOf(key.fromEntity());
    return Stream.<Function<String, String>>of(name -> name + "()", PhantomPartition::getter)
        .filter(accessor ->
            !receiver.isEmpty() && sibling.equals(receiver + accessor.apply(property.name())))
        .map(
            accessor -> new Fix.Edit(key.fromLoop().at(), receiver + accessor.apply(key.ownName())))
        .filter(edit -> !edit.replacement().equals(edit.span().text()))
        .map(edit -> new Fix("take the key from the entity", Fix.Safety.UNSAFE, List.of(edit)))
        .findFirst();
  }

  private static String getter(String property) {
    return "get" + Character.toUpperCase(property.charAt(0)) + property.substring(1) + "()";
  }

  private static Demo demo(WriteRun write, String column) {
    Stage stage = Stage.of(write);
    Line own = stage.line(write, 2).with(column, stage.initial(column));
    Line foreign = own.with(column, stage.sample(column, 2)).noting("the pass for another value");
    return stage
        .play(
            stage.seed().noting("the one real row"),
            own.noting("the pass for its own value"),
            foreign,
            stage.selectAll("*"))
        .fixing(foreign);
  }
}
