package dev.cqlvet.javasrc.library.builder.chain;

import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.javasrc.value.Sendable;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes the statement that a chain stands for. */
final class Lowering {
  private Lowering() {}

  static Optional<Statement> statement(Chain chain) {
    return batch(chain)
        .or(() -> Variation.of(chain).map(tree -> simple(chain, tree)))
        .map(statement -> completed(statement, chain.steps(), When.ALWAYS));
  }

  /** With no markers and no USING, a batch in one text does what a driver's batch object does. */
  private static Optional<Statement> batch(Chain chain) {
    if (chain.layout() != Layout.BATCH) {
      return Optional.empty();
    }
    Draft all = new Draft(chain, Clauses.of(chain.steps()));
    return all.traits().contains(Trait.MARKER) || all.fills(Slot.TTL)
        ? Optional.empty()
        : Optional.of(emptyBatch(chain, all));
  }

  private static Statement emptyBatch(Chain chain, Draft draft) {
    Statement.Form form =
        draft.traits().contains(Trait.COUNTER)
            ? Statement.Form.COUNTER_BATCH
            : draft.fills(Slot.MODIFIER)
                ? Statement.Form.UNLOGGED_BATCH
                : Statement.Form.LOGGED_BATCH;
    Statement batch = Statement.of(chain.api(), form, new Text(List.of(), chain.origin()));
    return draft.fills(Slot.REST)
        ? batch.with(Statement.Gap.MEMBERS).with(Statement.Gap.SETTINGS)
        : batch;
  }

  private static Statement simple(Chain chain, Variation tree) {
    Statement statement = withValues(chain, tree);
    return switch (chain.layout()) {
      case SELECT, TRUNCATE -> idempotent(statement, new Value.Constant(true, chain.origin()));
      case INSERT, UPDATE, DELETE, BATCH ->
          idempotent(statement, tree.value(draft -> idempotence(draft, chain.origin())));
      // It is given every column that it may have, which no path need give it.
      case CREATE_TABLE ->
          chain.steps().stream().anyMatch(Step.Either.class::isInstance)
              ? statement.with(Statement.Gap.VARIANT)
              : statement;
      case CREATE_VIEW, CREATE_INDEX, CREATE_ROUTINE, CHANGE, DROP, MAP -> statement;
    };
  }

  private static Statement idempotent(Statement statement, Value flag) {
    return statement.with(new Setting(Setting.Option.IDEMPOTENT, flag, statement.origin()));
  }

  private static Value idempotence(Draft draft, Span at) {
    Set<Trait> traits = draft.traits();
    return traits.contains(Trait.UNREAD) && !traits.contains(Trait.UNSAFE)
        ? new Value.Computed("isIdempotent", List.of(), JavaType.BOOLEAN, at)
        : new Value.Constant(!traits.contains(Trait.UNSAFE), at);
  }

  /** The text, and a binding for each value that driver 3 sends beside it. */
  private static Statement withValues(Chain chain, Variation tree) {
    Text unresolved =
        tree.text(draft ->
            draft.traits().contains(Trait.MARKER)
                ? draft.text(Pending.Style.LITERALS)
                : draft.text());
    boolean varies =
        unresolved.parts().stream()
            .anyMatch(
                part -> part instanceof Choice && part.derivesFrom(Pending.class::isInstance));
    Text text =
        Pending.resolve(unresolved, varies ? Pending.Style.UNNUMBERED : Pending.Style.MARKERS);
    Statement statement = Statement.of(chain.api(), Statement.Form.SIMPLE, text);
    if (varies) {
      return statement.with(Statement.Gap.BINDINGS);
    }
    List<Binding> bindings = new ArrayList<>();
    for (Value part : unresolved.parts()) {
      if (part instanceof Pending pending) {
        bindings.add(pending.boundTo(bindings.size()));
      }
    }
    return statement.withParts(bindings, List.of(), List.of());
  }

  /** Adds the options, and a batch's members, each under the conditions of its step. */
  private static Statement completed(Statement start, List<Step> steps, When when) {
    Statement statement = start;
    for (Step step : steps) {
      switch (step) {
        case Step.Clause _ -> {}
        case Step.Configured(Setting setting) -> statement = statement.with(setting.only(when));
        case Step.Member member -> statement = withMember(statement, member, when);
        case Step.Repeated(List<Step> pass, Loop loop) ->
            statement = completed(statement, pass, when.and(new When(List.of(), List.of(loop))));
        case Step.Either(List<Step.Branch> branches) -> {
          for (Step.Branch branch : branches) {
            statement =
                completed(
                    statement, branch.steps(), when.and(new When(branch.guards(), List.of())));
          }
        }
      }
    }
    return statement;
  }

  private static Statement withMember(Statement batch, Step.Member member, When when) {
    if (!batch.form().isBatch()) {
      return batch;
    }
    Statement longer = batch;
    for (Choice.Alternative each : Choice.alternativesOf(member.statement().get())) {
      Optional<Statement> added =
          switch (each.value()) {
            case Sendable sendable -> Optional.of(sendable.statement());
            case Chain chain when chain.layout() != Layout.BATCH -> chain.statement();
            default -> Optional.empty();
          };
      Statement known =
          added.orElseGet(() ->
              Statement.of(
                  batch.api(),
                  Statement.Form.SIMPLE,
                  Fragment.unread(List.of(each.value()), member.at()).text()));
      longer =
          longer.with(
              new Statement.Member(
                  known, member.at(), when.and(new When(each.guards(), List.of()))));
    }
    return longer;
  }
}
