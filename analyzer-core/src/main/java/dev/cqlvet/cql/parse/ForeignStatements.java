package dev.cqlvet.cql.parse;

import dev.cqlvet.cql.ast.Extension;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Knows the statements of other servers than Cassandra 5.0 that are not parsed, by their words. */
final class ForeignStatements {
  private static final Set<String> SERVICE_VERBS =
      Set.of("create", "alter", "drop", "attach", "detach", "list");

  private static final Set<String> ENTERPRISE_ACCESS =
      Set.of(
          ". execute",
          ". login",
          "search index",
          "search indices",
          "rows in",
          "remote calls",
          "remote object",
          "remote method",
          "authentication schemes",
          "internal scheme",
          "kerberos scheme",
          "ldap scheme");

  private ForeignStatements() {}

  static Optional<Extension> recognise(List<Token> tokens) {
    String first = word(tokens, 0);
    String second = word(tokens, 1);
    if (second.equals("search") && word(tokens, 2).equals("index")) {
      return Optional.of(Extension.SEARCH_INDEX);
    }
    if (first.equals("alter") && second.equals("table") && changesLabel(tokens)) {
      return Optional.of(Extension.GRAPH_LABEL);
    }
    return Optional.ofNullable(
        switch (first) {
          case "restrict", "unrestrict" -> Extension.ENTERPRISE_ACCESS;
          case "grant", "revoke" -> enterpriseResource(tokens);
          case "begin" -> second.equals("transaction") ? Extension.TRANSACTION : null;
          case "comment" -> second.equals("on") ? Extension.COMMENT : null;
          case "security" -> second.equals("label") ? Extension.SECURITY_LABEL : null;
          case "prune" -> second.equals("materialized") ? Extension.PRUNE_VIEW : null;
          case "list" ->
              second.equals("superusers") ? Extension.LIST_SUPERUSERS : serviceLevel(tokens, 3);
          default -> SERVICE_VERBS.contains(first) ? serviceLevel(tokens, 1) : null;
        });
  }

  /** Looks through a whole query, so it is meant for one that does not parse. */
  static boolean ranksByText(List<Token> tokens) {
    return IntStream.range(0, tokens.size())
        .anyMatch(i -> word(tokens, i).equals("bm25") && word(tokens, i + 1).equals("of"));
  }

  private static boolean changesLabel(List<Token> tokens) {
    int verb = word(tokens, 3).equals(".") ? 5 : 3;
    return Set.of("with", "without", "rename").contains(word(tokens, verb))
        && GraphLabels.startsAt(tokens, verb + 1);
  }

  private static @Nullable Extension enterpriseResource(List<Token> tokens) {
    for (int i = 1; i < tokens.size(); i++) {
      if (ENTERPRISE_ACCESS.contains(word(tokens, i) + " " + word(tokens, i + 1))) {
        return Extension.ENTERPRISE_ACCESS;
      }
    }
    return null;
  }

  private static @Nullable Extension serviceLevel(List<Token> tokens, int lastPlace) {
    for (int i = 1; i <= lastPlace; i++) {
      String word = word(tokens, i);
      if (word.startsWith("service_level")
          || (word.equals("service") && word(tokens, i + 1).startsWith("level"))) {
        return Extension.SERVICE_LEVEL;
      }
    }
    return null;
  }

  private static String word(List<Token> tokens, int index) {
    return index < tokens.size() ? tokens.get(index).getText().toLowerCase(Locale.ROOT) : "";
  }
}
