package dev.cqlvet.javasrc.library.builder.template;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.builder.chain.Fragment;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * How driver 3 sends a value, in a statement without markers. A later one here beats an earlier.
 */
enum Passage {
  /** Apart from the text, behind a {@code ?}. */
  BESIDE,
  UNKNOWN,
  /** Spelled out in the text. */
  INLINE;

  /** One member that has to be spelled out decides for its whole collection. */
  static Passage of(Value value) {
    if (value instanceof Fragment || value instanceof Value.Null) {
      return INLINE;
    }
    boolean hasMembers =
        value instanceof Items
            || value instanceof Choice
            || (value instanceof Value.Instance && value.type().simpleName().equals("Entry"));
    return hasMembers
        ? strictest(
            value.parts().stream().filter(part -> !(part instanceof Value.Null)).map(Passage::of))
        : of(value.type());
  }

  /** Numbers are spelled out, since their Java type does not tell the column's. */
  private static Passage of(JavaType type) {
    if (type.isNumber() || type.simpleName().equals("BindMarker")) {
      return INLINE;
    }
    return isVague(type) ? UNKNOWN : strictest(type.arguments().stream().map(Passage::of));
  }

  private static Passage strictest(Stream<Passage> passages) {
    return passages.max(Comparator.naturalOrder()).orElse(BESIDE);
  }

  /** Whether a value of this type may be anything. A name of one letter is a type variable. */
  static boolean isVague(JavaType type) {
    return !type.isKnown() || type.simpleName().equals("Object") || type.name().length() == 1;
  }
}
