package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.semantics.Verdict;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What refused DDL was meant to bring about. A later statement that fails for want of it is the
 * same defect, and any other is still an error.
 */
final class Setbacks {
  private final Set<String> uncreated = new HashSet<>();
  private final Map<String, Set<String>> wordsByTable = new HashMap<>();

  /** Loaded only for a project that has such DDL. */
  private static final class Patterns {
    static final Pattern CREATION =
        Pattern.compile(
            "\\bcreate\\s+(?:or\\s+replace\\s+)?(?:table|columnfamily|type|function|aggregate|index|materialized\\s+view)"
                + "\\s+(?:if\\s+not\\s+exists\\s+)?(?:[^\\s.(]+\\.)?\"?(\\w+)");
    static final Pattern BETWEEN_WORDS = Pattern.compile("\\W+");
  }

  /** A missing semicolon makes one statement of several, so each CREATE in it counts. */
  void note(Source refused) {
    String text = refused.text().text().toLowerCase(Locale.ROOT);
    Patterns.CREATION.matcher(text).results().forEach(found -> uncreated.add(found.group(1)));
    if (refused.syntax().isEmpty()) {
      Amendments.targetOfUnread(refused)
          .ifPresent(table ->
              Patterns.BETWEEN_WORDS
                  .splitAsStream(text)
                  .forEach(
                      wordsByTable.computeIfAbsent(table.stored(), _ -> new HashSet<>())::add));
    }
  }

  /** Once a later statement has made it, nothing fails for want of it. */
  void settle(String created) {
    uncreated.remove(created.toLowerCase(Locale.ROOT));
  }

  boolean explains(Source source, Verdict.Rejected why) {
    String name = missingName(source, why);
    boolean isUnknown = why.kind() == Verdict.Kind.UNKNOWN_NAME;
    return (isUnknown && uncreated.contains(name))
        || source.tables().stream()
            .map(table -> wordsByTable.getOrDefault(table.name().value(), Set.of()))
            .anyMatch(words ->
                isUnknown
                    ? words.contains(name)
                    : why.kind() == Verdict.Kind.NEEDS_FILTERING && words.contains("index"));
  }

  /** The name that a refusal is about, in lower case and without its keyspace. */
  static String missingName(Source source, Verdict.Rejected why) {
    String written = why.range().of(source.text().text()).replace("\"", "");
    return written.substring(written.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }
}
