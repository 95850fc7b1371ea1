package dev.cqlvet.javasrc.library.builder.chain;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The drafts that a chain can be, as a tree of the decisions that lead to each. */
sealed interface Variation {
  /** Past this many drafts, a decision goes the way that adds most. */
  int MAX_DRAFTS = 32;

  /** No decision is left. */
  record Leaf(Draft draft) implements Variation {}

  /** A decision with several outcomes. */
  record Fork(List<Outcome> outcomes, Span at) implements Variation {}

  /** One way from a fork. */
  record Outcome(List<Guard> guards, Variation rest) {}

  /** Empty if no path finishes the statement. Code guards against those that do not. */
  static Optional<Variation> of(Chain chain) {
    return new Walk(chain).grow(MAX_DRAFTS);
  }

  default List<Draft> drafts() {
    return switch (this) {
      case Leaf(Draft draft) -> List.of(draft);
      case Fork fork ->
          fork.outcomes.stream().flatMap(each -> each.rest.drafts().stream()).toList();
    };
  }

  /** Forks nest in the text too, so that whoever spells it out can count the decisions. */
  default Text text(Function<Draft, Text> spelling) {
    return switch (this) {
      case Leaf(Draft draft) -> spelling.apply(draft);
      case Fork fork -> Text.of(fork(fork, rest -> rest.text(spelling)), fork.at);
    };
  }

  /** What a function makes of the draft, or a choice if that depends on the path. */
  default Value value(Function<Draft, Value> function) {
    return switch (this) {
      case Leaf(Draft draft) -> function.apply(draft);
      case Fork fork -> Choices.of(fork(fork, rest -> rest.value(function)).alternatives());
    };
  }

  private static Choice fork(Fork fork, Function<Variation, Value> function) {
    List<Choice.Alternative> alternatives = new ArrayList<>();
    for (Outcome each : fork.outcomes) {
      alternatives.add(new Choice.Alternative(each.guards, function.apply(each.rest)));
    }
    return new Choice(alternatives);
  }
}
