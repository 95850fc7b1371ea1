package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What refused DDL was meant to bring about. A later statement that fails for want of it is the
 * same defect, and any other is still an error.
 */
final class Setbacks {
  /** Something that would have existed from one statement on, and perhaps only until a DROP. */
  private record Uncreated(Definition.Kind kind, Span from, Optional<Span> until) {
    /** Only within a file is the order of statements certain. */
    boolean wouldExistAt(Span place) {
      return !precedes(place, from) && until.filter(drop -> precedes(drop, place)).isEmpty();
    }

    Uncreated droppedBy(Definition.Kind dropped, Span drop) {
      return kind == dropped && until.isEmpty()
          ? new Uncreated(kind, from, Optional.of(drop))
          : this;
    }

    private static boolean precedes(Span one, Span other) {
      return one.file().equals(other.file()) && one.start() < other.start();
    }
  }

  private final Map<String, List<Uncreated>> uncreated = new HashMap<>();
  private final Map<String, Set<String>> wordsByTable = new HashMap<>();

  /** Loaded only for a project that has such DDL. */
  private static final class Patterns {
    static final Pattern CREATION =
        Pattern.compile(
            "\\bcreate\\s+(?:or\\s+replace\\s+)?(?:custom\\s+|materialized\\s+)?(table|columnfamily|type|function|aggregate|index|view)"
                + "\\s+(?:if\\s+not\\s+exists\\s+)?(?:[^\\s.(]+\\.)?\"?(\\w+)");
    static final Pattern BETWEEN_WORDS = Pattern.compile("\\W+");
  }

  /** A missing semicolon makes one statement of several, so each CREATE in it counts. */
  void note(Source refused) {
    String text = refused.text().text().toLowerCase(Locale.ROOT);
    for (MatchResult found : Patterns.CREATION.matcher(text).results().toList()) {
      Definition.Kind kind =
          Definition.Kind.valueOf(
              found.group(1).replace("columnfamily", "table").toUpperCase(Locale.ROOT));
      named(found.group(2)).add(new Uncreated(kind, refused.origin(), Optional.empty()));
    }
    if (refused.syntax().orElse(null) instanceof Definition.Drop drop) {
      named(drop.name().name().value().toLowerCase(Locale.ROOT))
          .replaceAll(thing -> thing.droppedBy(drop.kind(), refused.origin()));
    }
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
    return (isUnknown
            && uncreated.getOrDefault(name, List.of()).stream()
                .anyMatch(thing ->
                    thing.wouldExistAt(source.origin())
                        && wanted(source, why).contains(thing.kind)))
        || source.tables().stream()
            .map(table -> wordsByTable.getOrDefault(table.name().value(), Set.of()))
            .anyMatch(words ->
                isUnknown
                    ? words.contains(name)
                    : why.kind() == Verdict.Kind.NEEDS_FILTERING && words.contains("index"));
  }

  private List<Uncreated> named(String name) {
    return uncreated.computeIfAbsent(name, _ -> new ArrayList<>());
  }

  /** The kinds of thing that would have done in place of the missing name. */
  private static Set<Definition.Kind> wanted(Source source, Verdict.Rejected why) {
    Statement statement = source.syntax().orElse(null);
    if (statement instanceof Definition.Drop drop && isAbout(why, drop.name())) {
      return EnumSet.of(drop.kind());
    }
    if (source.tables().stream().anyMatch(table -> isAbout(why, table))) {
      return statement instanceof Statement.Select
          ? EnumSet.of(Definition.Kind.TABLE, Definition.Kind.VIEW)
          : EnumSet.of(Definition.Kind.TABLE);
    }
    return source.tables().isEmpty()
        ? EnumSet.allOf(Definition.Kind.class)
        : EnumSet.of(Definition.Kind.TYPE, Definition.Kind.FUNCTION, Definition.Kind.AGGREGATE);
  }

  private static boolean isAbout(Verdict.Rejected why, QualifiedName name) {
    return why.range().end() == name.range().end();
  }

  /** The name that a refusal is about, in lower case and without its keyspace. */
  static String missingName(Source source, Verdict.Rejected why) {
    String written = why.range().of(source.text().text()).replace("\"", "");
    return written.substring(written.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }
}
