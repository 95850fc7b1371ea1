package dev.cqlvet.rules.lwt;

import dev.cqlvet.analysis.flow.Callers;
import dev.cqlvet.analysis.flow.Conditions;
import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Fate;
import dev.cqlvet.analysis.flow.Fates;
import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.flow.Names;
import dev.cqlvet.analysis.flow.Sequence;
import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.rule.Wording;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The answer to a conditional write is dropped, where the code depends on having won. */
public final class LwtResultIgnored extends Rule {
  private static final Set<String> RELEASES = Set.of("release", "unlock", "relinquish");

  private static final Set<Operator> ORDERS =
      Set.of(Operator.LT, Operator.LE, Operator.GT, Operator.GE);

  public LwtResultIgnored() {
    super("lwt-result-ignored", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    Fates fates = new Fates();
    Sequence sequence = new Sequence(program);
    Map<Span, Draft> byStatement = new HashMap<>();
    List<WriteRun> contested = program.writes().stream().filter(Conditions::isContested).toList();
    for (WriteRun write : Callers.nearestFirst(contested)) {
      Optional<Fate> fate = fates.of(write).filter(answer -> !answer.isHeeded());
      if (fate.isEmpty() || isReadBack(sequence, fates, write) || endsOwnClaim(sequence, write)) {
        continue;
      }
      Optional<Label> sequel = new Winner(program, write, fate.get()).evidence(sequence, fates);
      boolean mayStandAlone = write.isInsert() || isRelease(write) || keepsExtreme(write);
      if (sequel.isPresent() || !mayStandAlone) {
        byStatement
            .computeIfAbsent(
                write.written().origin(), _ -> report(write, fate.get(), sequel, findings))
            .related(fate.get().receiver(), "dropped here too");
      }
    }
  }

  /** Reading the row and testing it tells who won; of a value set once, any winner's will do. */
  private static boolean isReadBack(Sequence sequence, Fates fates, WriteRun write) {
    boolean setsOnce =
        write.tests().stream()
            .allMatch(test -> write.argument(test.value()).value() instanceof Value.Null);
    return sequence
        .after(write)
        .filter(later -> later instanceof QueryRun && Keys.covers(later, write))
        .flatMap(later -> fates.of(later).stream())
        .anyMatch(read -> setsOnce || read.decidesSomething());
  }

  /** What follows the release of a lock that the same call took rests on having taken it. */
  private static boolean endsOwnClaim(Sequence sequence, WriteRun write) {
    return isRelease(write)
        && sequence
            .around(write)
            .anyMatch(other ->
                other instanceof WriteRun claim
                    && claim.isConditional()
                    && !isRelease(claim)
                    && Keys.sameRow(claim, write));
  }

  /** A write that only raises a maximum, or lowers a minimum, has its aim met when it loses. */
  private static boolean keepsExtreme(WriteRun write) {
    return write.changes().size() == 1
        && write.tests().stream()
            .allMatch(test ->
                ORDERS.contains(test.operator())
                    && write
                        .assigned(test.columns().getFirst().name())
                        .filter(stored ->
                            Conversions.same(stored.value(), write.argument(test.value()).value()))
                        .isPresent());
  }

  /** A lease can also be given up by moving its end, which only the method's name tells. */
  private static boolean isRelease(WriteRun write) {
    Stream<String> methods =
        Stream.concat(
            write.java().map(use -> use.trace().name()).stream(),
            write.context().calls().stream().map(call -> call.text().split("\\(", 2)[0]));
    return write.liveChanges().isEmpty()
        || methods
            .map(name -> name.substring(name.lastIndexOf('.') + 1))
            .anyMatch(name -> !Collections.disjoint(Names.words(name), RELEASES))
        || Conditions.tested(write).stream()
            .flatMap(column -> write.assigned(column).stream())
            .map(Argument::value)
            .anyMatch(value ->
                value instanceof Value.Null || Text.constantOf(value).equals(Optional.of("")));
  }

  private static Draft report(
      WriteRun write, Fate fate, Optional<Label> sequel, Findings findings) {
    List<String> tested = Conditions.tested(write).stream().distinct().toList();
    Draft draft =
        findings
            .report(
                fate.receiver(),
                "nothing tests whether this write won %s of `%s`, so a client that loses goes on as the winner"
                    .formatted(
                        tested.isEmpty() ? "its row" : Wording.names(tested), write.usage().name()))
            .label("the result is dropped")
            .related(write.span(write.typed().condition().orElseThrow().range()), "may not hold")
            .about(write)
            .help("test `wasApplied()`, and handle the case that another client was first")
            .demo(() -> LoserDemo.of(write));
    sequel.ifPresent(step -> draft.related(step.span(), step.text()));
    return draft;
  }
}
