package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Spells out the texts that a text with conditional pieces can be. */
public final class Variants {
  private static final int MAX_VARIANTS = 32;
  private static final int MAX_STEPS = 2000;

  /**
   * One way through the choices.
   *
   * @param text with no choice of known pieces left
   * @param guards the tests that lead to it
   * @param decisions how many of the choices were open when they were met
   * @param omits whether one of those has left a piece out
   */
  public record Variant(Text text, List<Guard> guards, int decisions, boolean omits) {
    private Variant(Text text) {
      this(text, List.of(), 0, false);
    }

    /**
     * Tests may be related in ways that are not seen: one on the path may be for a missing piece,
     * and one of a loop's state for what earlier passes have added.
     */
    boolean mayNeverOccur(List<Guard> path) {
      return (omits && !path.isEmpty())
          || decisions > 1
          || guards.stream().anyMatch(test -> test.condition().derivesFrom(Widening::isRepeated))
          || guards.stream().map(Guard::at).distinct().count() > 1;
    }
  }

  private final List<Variant> found = new ArrayList<>();
  private final List<Guard> path;
  private int steps;

  private Variants(List<Guard> path) {
    this.path = path;
  }

  /** The variants that are possible on a path. Past a limit, the first ones stand for all. */
  public static List<Variant> of(Text text, List<Guard> path) {
    Variants variants = new Variants(path);
    variants.expand(new Variant(text), 0);
    return variants.found.isEmpty() ? List.of(new Variant(text)) : variants.found;
  }

  /** One value for what has been made of each variant of a text. */
  public static Value rejoin(List<Choice.Alternative> variants, Span origin) {
    return Text.of(new Choice(variants), origin);
  }

  private void expand(Variant variant, int from) {
    List<Text.Segment> segments = variant.text().segments();
    for (int i = from; i < segments.size(); i++) {
      if (segments.get(i) instanceof Text.Hole hole
          && hole.quoting() == Text.Quoting.RAW
          && hole.value() instanceof Choice choice
          && isWorthSpelling(choice)) {
        choose(variant, i, choice, hole.at());
        return;
      }
    }
    found.add(variant);
  }

  private void choose(Variant variant, int index, Choice choice, Span at) {
    List<Choice.Alternative> possible = new ArrayList<>(choice.alternatives());
    possible.removeIf(each ->
        Guard.exclusive(path, each.guards()) || Guard.exclusive(variant.guards(), each.guards()));
    for (Choice.Alternative each : possible) {
      if (found.size() < MAX_VARIANTS && steps++ < MAX_STEPS) {
        Text whole = variant.text();
        Text chosen =
            Text.join(
                List.of(
                    Joins.head(whole, index),
                    Text.of(each.value(), at),
                    Joins.tail(whole, index + 1)),
                whole.origin());
        List<Guard> guards = Choices.union(variant.guards(), each.guards());
        int decisions = variant.decisions() + (possible.size() > 1 ? 1 : 0);
        boolean omits =
            possible.size() > 1 && each.value() instanceof Text piece && piece.length() == 0;
        expand(new Variant(chosen, guards, decisions, omits || variant.omits()), index);
      }
    }
  }

  /** An untracked choice has one outcome, so the variants for the others would be made up. */
  private static boolean isWorthSpelling(Choice choice) {
    return choice.parts().stream().anyMatch(Text.class::isInstance)
        && choice.alternatives().stream()
            .flatMap(it -> it.guards().stream())
            .noneMatch(Guard::isUntracked);
  }
}
