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
          (?six) $ | ['{\\[(?:]                       # a string, a container or a marker
          | ("[^"]*" | \\w+) \\s*+ :(?!=)              # a field
          | \\d
          | (true | false | null | nan | infinity) \\b
          | \\p{XDigit}{8}- | (?-i:P[\\dT])            # a UUID or a duration
          | (now | uuid) \\(\\)
          """);

  /** Outside strings, a filter, a choice or a product. */
  private static final Pattern COMPUTED = Pattern.compile("(?:'[^']*+'|[^'])*?(?:[|~*]|\\sif\\s)");

  private NestedBraces() {}

  /** Whether what stands between the braces starts as a value does. */
  static boolean areLiteral(String inside) {
    return LITERAL.matcher(inside).lookingAt() && !COMPUTED.matcher(inside).lookingAt();
  }
}
