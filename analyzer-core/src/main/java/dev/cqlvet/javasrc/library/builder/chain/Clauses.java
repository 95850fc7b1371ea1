package dev.cqlvet.javasrc.library.builder.chain;

import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Says which clauses a step stands for. */
final class Clauses {
  private Clauses() {}

  /** For a decision, those of all its branches. */
  static List<Step.Clause> of(Step step) {
    return switch (step) {
      case Step.Clause clause -> List.of(clause);
      case Step.Configured _ -> List.of();
      case Step.Member member -> List.of(member(member));
      case Step.Either either ->
          either.branches().stream().flatMap(branch -> of(branch.steps()).stream()).toList();
      case Step.Repeated repeated -> repeated(of(repeated.steps()), repeated.loop());
    };
  }

  static List<Step.Clause> of(List<Step> steps) {
    return steps.stream().flatMap(step -> of(step).stream()).toList();
  }

  /** What a loop adds to a slot is one hole; one pass stands for all in a batch. */
  private static List<Step.Clause> repeated(List<Step.Clause> pass, Loop loop) {
    Map<Slot, List<Fragment>> added = new EnumMap<>(Slot.class);
    List<Step.Clause> clauses = new ArrayList<>();
    for (Step.Clause clause : pass) {
      if (clause.slot() == Slot.MEMBERS) {
        clauses.add(clause);
      } else {
        added.computeIfAbsent(clause.slot(), _ -> new ArrayList<>()).add(clause.fragment());
      }
    }
    added.forEach((slot, fragments) -> {
      List<Value> sources = new ArrayList<>(List.of(loop.variable()));
      for (Fragment each : fragments) {
        sources.addAll(Pending.resolve(each.text(), Pending.Style.LITERALS).parts());
      }
      Fragment hole = Fragment.holding(fragments, Fragment.unread(sources, loop.at()).text());
      clauses.add(new Step.Clause(slot, hole, Step.Effect.ADDS, "", loop.at()));
    });
    return clauses;
  }

  private static Step.Clause member(Step.Member member) {
    Span at = member.at();
    Value statement = member.statement().get();
    Optional<Variation> tree =
        statement instanceof Chain chain && chain.layout() != Layout.BATCH
            ? Variation.of(chain)
            : Optional.empty();
    Fragment fragment =
        tree.map(each -> fragment(each, at)).orElseGet(() -> Fragment.unread(List.of(), at));
    return new Step.Clause(Slot.MEMBERS, fragment, Step.Effect.ADDS, "", at);
  }

  private static Fragment fragment(Variation tree, Span at) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    for (Draft draft : tree.drafts()) {
      traits.addAll(draft.traits());
    }
    return Fragment.of(tree.text(Draft::text).plus(Text.generated(";", at))).with(traits);
  }
}
