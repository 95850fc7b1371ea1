package dev.cqlvet.cql.script;

import java.util.regex.Pattern;

/**
 * Tells a template's <code>{{ ttl }}</code> from CQL's own braces: <code>{{1, 2}}</code> is a set
 * of sets, and <code>{{a: 1}}</code> a set of user-defined values.
 */
final class NestedBraces {
  private static final Pattern LITERAL =
      Pattern.compile(
          """
          (?six) $ | ['{}\\[(?:] | \\$\\$               # a string, a container or a marker
          | ("[^"]*" | \\w+) \\s*+ :(?!=)              # a field
          | \\d
          | (true | false | null | nan | infinity) \\b
          | \\p{XDigit}{8}- | (?-i:P[\\dT])            # a UUID or a duration
          | (now | uuid) \\(\\)
          """);

  private static final Pattern QUOTED =
      Pattern.compile("'[^']*+'?|\"[^\"]*+\"?|(?s)\\$\\$.*?\\$\\$");

  /** A filter, a choice, or a product that is not one of several elements. */
  private static final Pattern COMPUTED = Pattern.compile("[|~]|\\sif\\s|^[^:,*]*+\\*[^:,]*+$");

  private NestedBraces() {}

  /** Takes the text from two opening braces to the next two closing ones. */
  static boolean areLiteral(String inside) {
    if (!LITERAL.matcher(inside).lookingAt()) {
      return false;
    }
    String code = QUOTED.matcher(inside).replaceAll("");
    return closesAlone(code) || !COMPUTED.matcher(code).find();
  }

  /** As in <code>{{1}: 2}</code>, where the two that close belong to some later text. */
  private static boolean closesAlone(String code) {
    int depth = 0;
    for (int i = 0; i < code.length() && depth >= 0; i++) {
      depth += code.charAt(i) == '{' ? 1 : code.charAt(i) == '}' ? -1 : 0;
    }
    return depth < 0;
  }
}
