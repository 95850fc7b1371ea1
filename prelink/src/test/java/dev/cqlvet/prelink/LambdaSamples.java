package dev.cqlvet.prelink;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Code to rewrite. It lists what lambdas and method references of every kind answer. */
public final class LambdaSamples implements Supplier<List<Object>> {
  private final List<Object> answers = new ArrayList<>();

  interface Named {
    String name();

    default Supplier<String> greeting() {
      return () -> "hello " + name();
    }
  }

  @Override
  public List<Object> get() {
    capturing(true, (byte) -1, 'c', 1L << 40, 0.5f, "text");
    referring();
    converting();
    return answers;
  }

  private void capturing(boolean z, byte b, char c, long j, float f, String text) {
    Runnable all = () -> answers.add(List.of(z, b, c, j, f, text));
    Runnable fewer = () -> answers.add(text);
    LongBinaryOperator wide = (left, right) -> left - right + j;
    Named named = () -> text;
    all.run();
    fewer.run();
    answers.addAll(List.of(wide.applyAsLong(7, 2), named.greeting().get()));
  }

  private void referring() {
    Function<String, StringBuilder> constructor = StringBuilder::new;
    Function<CharSequence, Integer> ofInterface = CharSequence::length;
    BiFunction<String, Integer, String> unbound = String::repeat;
    Supplier<String> bound = "bound"::strip;
    IntFunction<String[]> array = String[]::new;
    Function<Object, List<Object>> ofStatic = List::of;
    Consumer<String> dropsResult = answers::add;
    LongConsumer dropsWideResult = this::keep;
    dropsResult.accept("dropped");
    dropsWideResult.accept(3);
    answers.add(constructor.andThen(ofInterface).apply("four"));
    answers.addAll(List.of(unbound.apply("ab", 2), bound.get(), array.apply(2).length));
    answers.add(ofStatic.apply(1));
  }

  private void converting() {
    Function<Integer, Long> widensBoxed = this::keep;
    Function<Character, Long> widensCharacter = this::keep;
    IntToDoubleFunction widensBoth = this::keep;
    IntFunction<Optional<Integer>> boxes = Optional::of;
    ToLongFunction<List<Integer>> unboxesResult = List::getFirst;
    ToIntFunction<String> widensResult = Byte::valueOf;
    Predicate<List<Boolean>> unboxesTruth = List::getFirst;
    answers.add(List.of(widensBoxed.apply(1), widensCharacter.apply('a'), boxes.apply(3)));
    answers.add(List.of(widensBoth.applyAsDouble(2), unboxesResult.applyAsLong(List.of(4))));
    answers.add(List.of(widensResult.applyAsInt("-5"), unboxesTruth.test(List.of(true))));
  }

  private long keep(long value) {
    answers.add(value);
    return value + 1;
  }
}
