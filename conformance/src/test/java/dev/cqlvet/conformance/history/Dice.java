package dev.cqlvet.conformance.history;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The random choices of one history. */
final class Dice {
  private final SplittableRandom random;

  Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  boolean percent(int chance) {
    return random.nextInt(100) < chance;
  }

  /** A number from the first to the last, both included. */
  int between(int first, int last) {
    return random.nextInt(first, last + 1);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  String pick(String... choices) {
    return pick(List.of(choices));
  }

  /** The text, so often in a hundred, and otherwise nothing. */
  String maybe(int chance, String text) {
    return percent(chance) ? text : "";
  }

  /** From one to so many different choices, in any order. */
  <T> List<T> some(List<T> choices, int most) {
    return shuffled(choices).subList(0, Math.min(choices.size(), between(1, most)));
  }

  <T> List<T> shuffled(List<T> choices) {
    List<T> shuffled = new ArrayList<>(choices);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }

  /** From the least to the most items, with commas between them. */
  String repeat(int least, int most, Supplier<String> item) {
    return Stream.generate(item).limit(between(least, most)).collect(joining(", "));
  }
}
