package dev.cqlvet.analysis.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.source.Span;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/**
 * What a finding is, apart from where it is and how its code is laid out. Baselines store these
 * values, so a change to how they are made needs a new version of the format.
 */
public final class Fingerprint {
  /** Comments, white space, and what only splits a statement over Java literals. */
  private static final Pattern LAYOUT =
      Pattern.compile("(?<=\\s)(?://|--).*|/\\*[^*]*\\*/|\\\\[nrst]|[\\s\\\\\"+;]");

  private static final int CONTEXT_READ = 400;
  private static final int CONTEXT_KEPT = 60;

  private Fingerprint() {}

  /**
   * Hands on each finding with a value that no other has, and that stays the same when lines move.
   *
   * @param findings in order of place
   */
  public static <T> List<T> identify(List<Finding> findings, BiFunction<Finding, String, T> use) {
    Map<String, Integer> seen = new HashMap<>();
    List<T> results = new ArrayList<>();
    for (Finding finding : findings) {
      String inFile = of(finding) + "-" + digest(finding.primary().span().file().path(), 4);
      results.add(use.apply(finding, inFile + "-" + seen.merge(inFile, 1, Integer::sum)));
    }
    return results;
  }

  /** Made of the rule, the code that it points at, and the names that the message gives. */
  static String of(Finding finding) {
    String code = essence(finding.primary().span().text());
    return digest(finding.rule().id() + "\n" + code + "\n" + names(finding.message()), 8);
  }

  /** Made of the code just before a finding. It only tells findings with one fingerprint apart. */
  static String context(Finding finding) {
    Span span = finding.primary().span();
    String before =
        essence(span.file().span(Math.max(0, span.start() - CONTEXT_READ), span.start()).text());
    return digest(before.substring(Math.max(0, before.length() - CONTEXT_KEPT)), 2);
  }

  private static String essence(String code) {
    return LAYOUT.matcher(code).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /**
   * The code alone may be as little as {@code execute(update)}: these are its table and columns.
   */
  private static String names(String message) {
    Set<String> names = new TreeSet<>();
    String[] parts = message.split("`", -1);
    for (int i = 1; i < parts.length; i += 2) {
      if (parts[i].chars().allMatch(c -> Character.isJavaIdentifierPart(c) || c == '.')) {
        names.add(parts[i].toLowerCase(Locale.ROOT));
      }
    }
    return String.join(" ", names);
  }

  private static String digest(String text, int bytes) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return HexFormat.of().formatHex(hash, 0, bytes);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
