package dev.cqlvet.rules.write;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Samples;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Callers;
import dev.cqlvet.analysis.flow.Conditions;
import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Options;
import dev.cqlvet.analysis.flow.Origins;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A write that is not idempotent, and something that sends it again. */
public final class UnsafeRetry extends Rule {
  /** The part of a write that does harm when it lands twice, and the harm in words. */
  private record Effect(String column, Range range, String harm) {}

  public UnsafeRetry() {
    super("unsafe-retry", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    Set<Span> sharedMarks = sharedMarks(program);
    Set<Span> reported = new HashSet<>();
    for (WriteRun write : Callers.nearestFirst(program.writes())) {
      Optional<Effect> effect = write.java().flatMap(_ -> effect(write));
      if (effect.isPresent()
          && isResent(program, write)
          && reported.add(write.written().origin())) {
        report(program, write, effect.get(), sharedMarks, findings);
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
                .anyMatch(each -> Conversions.isTruth(each.value(), true)));
  }

  private static Optional<Effect> effect(WriteRun write) {
    for (String column : write.usage().primaryKey()) {
      Optional<Expr> made = write.keyTerm(column).filter(Origins::isMadeByServer);
      if (made.isPresent() && (write.isInsert() || write.isUpdate())) {
        return Optional.of(
            new Effect(column, made.get().source().range(), "makes a second row with a new"));
      }
    }
    return breaksOwnCondition(write)
        ? Optional.empty()
        : write.changes().stream().flatMap(change -> effect(write, change).stream()).findFirst();
  }

  private static Optional<Effect> effect(WriteRun write, Operation change) {
    CqlType type = write.usage().typeOf(change.column().name());
    boolean isList = type instanceof CqlType.ListType;
    String harm =
        switch (change) {
          case Operation.Append _, Operation.Prepend _ -> "adds the elements twice to";
          case Operation.UntypedAdd _ when isList -> "adds the elements twice to";
          case Operation.DeleteAtIndex _ -> "removes a second element from";
          case Operation.UntypedDeleteElement _ when isList -> "removes a second element from";
          default ->
              type == NativeType.COUNTER && change.operand().isPresent() ? "counts twice in" : "";
        };
    return harm.isEmpty()
        ? Optional.empty()
        : Optional.of(new Effect(change.column().name(), change.range(), harm));
  }

  /** The second attempt is not applied if the first changed what the condition tests. */
  private static boolean breaksOwnCondition(WriteRun write) {
    return write.changes().stream()
        .anyMatch(change -> Conditions.tested(write).contains(change.column().name()));
  }

  private static void report(
      Program program, WriteRun write, Effect effect, Set<Span> sharedMarks, Findings findings) {
    List<Span> retries = write.context().retries();
    Optional<Setting> mark = mark(program, write);
    Span clause = write.span(effect.range());
    Optional<Span> ownMark =
        Options.own(write, Setting.Option.IDEMPOTENT)
            .map(Setting::at)
            .filter(at -> retries.isEmpty() && !sharedMarks.contains(at));
    Draft draft =
        findings
            .report(
                ownMark.orElse(clause),
                "this write can be sent twice, and then %s `%s` of `%s`"
                    .formatted(effect.harm(), effect.column(), write.usage().name()))
            .label(ownMark.isPresent() ? "lets the driver send it again" : "not idempotent")
            .related(clause, "not idempotent")
            .about(write)
            .help(
                retries.isEmpty()
                    ? "mark the statement as not idempotent, or write it so that repeating it changes nothing"
                    : "do not retry this write after a timeout, or write it so that repeating it changes nothing")
            .demo(() -> demo(write, effect));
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

  private static Demo demo(WriteRun write, Effect effect) {
    Stage stage = Stage.of(write);
    List<Line> lines = new ArrayList<>();
    if (stage.typeOf(effect.column()) instanceof CqlType.ListType list) {
      String elements =
          IntStream.rangeClosed(1, 4)
              .mapToObj(n -> Samples.of(list.element(), n + 2))
              .toList()
              .toString();
      lines.add(stage.seed().with(effect.column(), elements));
    }
    Line again = stage.line(write).noting("it is sent again");
    lines.add(stage.line(write).noting("the write lands, and its reply is lost"));
    if (stage.typeOf(effect.column()) == NativeType.TIMESTAMP) {
      lines.add(Line.advance(2).noting("the client times out"));
    }
    lines.add(again);
    lines.add(
        stage.table().primaryKey().stream().anyMatch(key -> key.name().equals(effect.column()))
            ? stage.selectAll("count(*)")
            : stage.select(stage.name(effect.column())));
    return stage.play(lines).fixing(again);
  }
}
