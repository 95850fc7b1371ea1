package dev.cqlvet.analysis.flow;

import dev.cqlvet.javasrc.fact.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Compares names across the spellings of Java and CQL: {@code userId}, {@code user_id}. */
public final class Names {
  private Names() {}

  /** The words of a name or an expression, in lower case. */
  public static List<String> words(String name) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= name.length(); i++) {
      boolean between = i == name.length() || !Character.isLetterOrDigit(name.charAt(i));
      boolean hump =
          !between
              && i > start
              && Character.isUpperCase(name.charAt(i))
              && !Character.isUpperCase(name.charAt(i - 1));
      if ((between || hump) && i > start) {
        words.add(name.substring(start, i).toLowerCase(Locale.ROOT));
      }
      if (between || hump) {
        start = between ? i + 1 : i;
      }
    }
    return words;
  }

  public static boolean alike(String one, String other) {
    return String.join("", words(one)).equals(String.join("", words(other)));
  }

  /** Whether a value is named as the time that is left. */
  public static boolean saysTimeLeft(Value value) {
    return wordsOf(value).stream()
        .anyMatch(word -> word.equals("left") || word.equals("remaining"));
  }

  /** The words of the parameter or property that a value is; none for any other value. */
  public static List<String> wordsOf(Value value) {
    return switch (Conversions.strip(value)) {
      case Value.Parameter parameter -> words(parameter.name());
      case Value.Property property -> words(property.name());
      default -> List.of();
    };
  }
}
