package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Runs the project's regular expressions on its texts. */
final class Matches {
  /** How often a search may read each character. Some expressions take exponential time. */
  private static final int MAX_READS = 100;

  private static final class TooLong extends RuntimeException {}

  /** Characters that can be read only so often. */
  private static final class Rationed implements CharSequence {
    private final String characters;
    private long reads;

    Rationed(String characters) {
      this.characters = characters;
    }

    @Override
    public char charAt(int index) {
      if (++reads > (long) MAX_READS * characters.length()) {
        throw new TooLong();
      }
      return characters.charAt(index);
    }

    @Override
    public int length() {
      return characters.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return characters.substring(start, end);
    }

    @Override
    public String toString() {
      return characters;
    }
  }

  private Matches() {}

  /** Where an expression matches. Not known if a match is empty, or takes in a hole. */
  static Optional<List<MatchResult>> of(String regex, Text text) {
    try {
      Matcher matcher = Pattern.compile(regex).matcher(new Rationed(text.characters()));
      List<MatchResult> found = new ArrayList<>();
      while (matcher.find()) {
        if (matcher.group().isEmpty() || MappedText.hasHole(matcher.group())) {
          return Optional.empty();
        }
        found.add(matcher.toMatchResult());
      }
      return Optional.of(found);
    } catch (PatternSyntaxException | TooLong _) {
      return Optional.empty();
    }
  }

  /** The parts of a text before, between and after some matches in it. */
  static List<Text> around(List<MatchResult> matches, Text text) {
    List<Text> parts = new ArrayList<>();
    int from = 0;
    for (MatchResult match : matches) {
      parts.add(text.slice(from, match.start()));
      from = match.end();
    }
    parts.add(text.slice(from, text.length()));
    return parts;
  }
}
