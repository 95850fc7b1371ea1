package dev.cqlvet.rules.ttl;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Cell;
import dev.cqlvet.analysis.flow.Guards;
import dev.cqlvet.analysis.model.Clauses;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.RowIndex;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.rule.Wording;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.fact.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A write with no TTL puts a live value into a row that another write makes expire. */
public final class TtlDropped extends Rule {
  public TtlDropped() {
    super("ttl-dropped", Level.WARNING);
  }

  @Override
  public List<String> supersedes() {
    return List.of("ghost-row");
  }

  @Override
  public void check(Program program, Findings findings) {
    for (TableUsage table : program.usages()) {
      RowIndex<WriteRun> expiring =
          new RowIndex<>(table.writes().stream().filter(Lifetimes::expires));
      if (expiring.isEmpty()) {
        continue;
      }
      RowIndex<WriteRun> permanent =
          new RowIndex<>(
              table.writes().stream()
                  .filter(write ->
                      write.isInsert() && write.ttl().isEmpty() && !savesAgain(write, program)));
      Set<Written> twins = twins(table);
      for (WriteRun write : table.writes()) {
        if (dropsTtl(write, program) && !twins.contains(write.written())) {
          expiring
              .sharingRowWith(write)
              .filter(cause ->
                  Lifetimes.sharesColumn(cause, write) || makesRowExpire(cause, write, permanent))
              .findFirst()
              .filter(
                  _ -> expiring.sharingRowWith(write).noneMatch(other -> mayBeTwins(write, other)))
              .ifPresent(cause -> report(write, cause, findings));
        }
      }
    }
  }

  private static boolean dropsTtl(WriteRun write, Program program) {
    return (write.isUpdate() || savesAgain(write, program))
        && write.ttl().isEmpty()
        && !write.liveColumns().isEmpty()
        && write.liveColumns().stream().allMatch(TableUsage::isNamed)
        && !Lifetimes.mayHaveDefault(write);
  }

  /** Whether an INSERT writes back a row that was read: its whole key, or a value to its place. */
  private static boolean savesAgain(WriteRun write, Program program) {
    if (!write.isInsert() || write.java().isEmpty()) {
      return false;
    }
    List<String> key = write.usage().primaryKey();
    return (!key.isEmpty()
            && key.stream()
                .allMatch(column ->
                    write
                        .key(column)
                        .filter(value -> isReadBack(value.value(), write, program))
                        .isPresent()))
        || write.liveColumns().stream()
            .flatMap(column -> write.assigned(column).stream())
            .flatMap(value -> Cell.in(program, value.value()).stream())
            .anyMatch(cell -> cell.isInRowOf(program, write));
  }

  private static boolean isReadBack(Value value, WriteRun write, Program program) {
    Value row =
        switch (value) {
          case Value.Column cell -> cell.row();
          case Value.Property property -> property.owner();
          default -> value;
        };
    return Value.Result.behind(row).stream()
        .flatMap(result -> program.runsOf(result).stream())
        .anyMatch(write::isOnTableOf);
  }

  /** An INSERT does, unless it is a lease beside the permanent INSERT of these columns. */
  private static boolean makesRowExpire(
      WriteRun cause, WriteRun write, RowIndex<WriteRun> permanent) {
    return cause.isInsert()
        && write.isUpdate()
        && !write.liveChanges().stream().allMatch(change -> change.column().isStatic())
        && permanent
            .sharingRowWith(write)
            .noneMatch(insert -> Lifetimes.sharesColumn(insert, write));
  }

  /** The statements that run in place of an expiring one, where a test of its TTL says so. */
  private static Set<Written> twins(TableUsage table) {
    IdentityHashMap<Trace, List<WriteRun>> byTrace = new IdentityHashMap<>();
    for (WriteRun write : table.writes()) {
      write
          .java()
          .filter(_ -> !write.context().guards().isEmpty())
          .ifPresent(
              use -> byTrace.computeIfAbsent(use.trace(), _ -> new ArrayList<>()).add(write));
    }
    Set<Written> twins = new HashSet<>();
    for (List<WriteRun> branches : byTrace.values()) {
      branches.stream()
          .filter(write ->
              write.ttl().isEmpty()
                  && branches.stream().anyMatch(twin -> isChosenOver(write, twin)))
          .forEach(write -> twins.add(write.written()));
    }
    return twins;
  }

  /** Whether they are one write with and without a TTL, and the choice is made out of sight. */
  private static boolean mayBeTwins(WriteRun plain, WriteRun expiring) {
    boolean isOneText =
        plain.isUpdate() && plain.written().origin().equals(expiring.written().origin());
    return plain.java().isPresent()
        && (isOneText || !plain.isSent())
        && plain.typed().kind() == expiring.typed().kind()
        && plain.liveColumns().equals(expiring.liveColumns());
  }

  private static boolean isChosenOver(WriteRun write, WriteRun twin) {
    return write.context().guards().stream()
        .flatMap(Guards::partsOf)
        .filter(test ->
            twin.context().guards().stream().flatMap(Guards::partsOf).anyMatch(test::contradicts))
        .anyMatch(test ->
            twin.ttl()
                .filter(ttl ->
                    isAbout(test, ttl.value())
                        || (write.typed().kind() == twin.typed().kind() && speaksOfTtl(test)))
                .isPresent());
  }

  private static boolean speaksOfTtl(Guard test) {
    String words = test.at().text().toLowerCase(Locale.ROOT);
    return words.contains("ttl") || words.contains("expir");
  }

  private static boolean isAbout(Guard test, Value ttl) {
    return test.condition()
        .derivesFrom(part ->
            part.number().isEmpty() && ttl.derivesFrom(part::sameAs) && isOperand(part, test));
  }

  private static boolean isOperand(Value part, Guard test) {
    return test.condition().parts().stream().anyMatch(part::sameAs)
        || test.condition().sameAs(part)
        || part.type().isNumber();
  }

  private static void report(WriteRun write, WriteRun cause, Findings findings) {
    String unless =
        write.table().isComplete()
            ? ""
            : ", unless the table, whose definition was not found, has a default TTL";
    long ttl = Lifetimes.secondsOrSample(cause);
    findings
        .report(
            write.span(),
            "this %s makes %s permanent in a row of `%s` that expires%s"
                .formatted(
                    write.typed().kind(),
                    Wording.names(write.liveColumns()),
                    write.usage().name(),
                    unless))
        .label("no USING TTL")
        .about(write)
        .related(
            Lifetimes.clause(cause),
            "the row is written with " + Lifetimes.describe(cause) + " here")
        .against(cause)
        .help(
            "add `USING TTL ?` with the row's remaining TTL, or `USING TTL 0` if it is meant to stay")
        .fix(
            write
                .written()
                .fix(
                    "add `USING TTL " + ttl + "`",
                    Fix.Safety.UNSAFE,
                    Clauses.ttl(write.typed().source(), Long.toString(ttl)))
                .filter(_ -> cause.ttlSeconds().isPresent() && write.typed().ttl().isEmpty()))
        .demo(() -> demo(write, cause, ttl));
  }

  private static Demo demo(WriteRun write, WriteRun cause, long ttl) {
    Stage stage = Stage.of(write, cause);
    Line plain = stage.line(write, 2);
    return stage
        .play(stage.first(cause), plain, Line.advance(ttl + 1), stage.select())
        .fixing(plain, plain.withTtl(ttl));
  }
}
