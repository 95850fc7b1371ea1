package dev.cqlvet.analysis.result;

import dev.cqlvet.source.Span;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps roles' passwords out of reports, which more people read than the repository. Each character
 * becomes an asterisk, so columns hold. It goes by the text, since a statement that is reported
 * often does not parse.
 */
public final class Passwords {
  /** How much code around a place is read, to learn whether the place is within a password. */
  private static final int REACH = 500;

  /** Compiled on first use, which few projects come to. */
  private static final class Clause {
    static final Pattern PATTERN =
        Pattern.compile(
            """
            (?isx) \\b(?:CREATE|ALTER) \\s+ (?:ROLE|USER) \\b [^;]{0,300}? \\bPASSWORD \\b [\\s=]*+
            (?: '((?:[^']++|'')*+) | \\$\\$(.*?)\\$\\$ | "([^\\s"]++) | (?!AND\\b)([^\\s;"]++) )
            """);
  }

  private Passwords() {}

  /** The text with its passwords hidden. */
  public static String hide(String text) {
    if (!text.toLowerCase(Locale.ROOT).contains("password")) {
      return text;
    }
    StringBuilder hidden = new StringBuilder(text);
    for (Matcher clause = Clause.PATTERN.matcher(text); clause.find(); ) {
      for (int form = 1; form <= clause.groupCount(); form++) {
        for (int i = clause.start(form); i < clause.end(form); i++) {
          if (text.charAt(i) != '\n' && text.charAt(i) != '\r') {
            hidden.setCharAt(i, '*');
          }
        }
      }
    }
    return hidden.toString();
  }

  /** The code of a span, with whatever it holds of a password hidden. */
  public static String hide(Span span) {
    String text = span.file().text();
    int from = Math.max(0, span.start() - REACH);
    String around = text.substring(from, Math.min(text.length(), span.end() + REACH));
    return hide(around).substring(span.start() - from, span.end() - from);
  }
}
