package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Alteration;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.semantics.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/**
 * What refused DDL was meant to have brought about, at one point of a sequence. A statement that
 * fails for want of it is the same defect, and any other is still an error.
 *
 * @param uncreated what would exist
 * @param mentioned the columns that were to be added, and the words of changes that could not be
 *     parsed
 */
record Setbacks(PSet<Thing> uncreated, PSet<Mention> mentioned) {
  static final Setbacks NONE = new Setbacks(HashTreePSet.empty(), HashTreePSet.empty());

  record Mention(String table, String word) {}

  /** Loaded only for a project that has such DDL. */
  private static final class Patterns {
    static final Pattern CREATION =
        Pattern.compile(
            "\\bcreate\\s+(?:or\\s+replace\\s+)?(?:custom\\s+|materialized\\s+)?(table|columnfamily|type|function|aggregate|index|view)"
                + "\\s+(?:if\\s+not\\s+exists\\s+)?(?:[^\\s.(]+\\.)?\"?(\\w+)");
    static final Pattern BETWEEN_WORDS = Pattern.compile("\\W+");
  }

  boolean isEmpty() {
    return uncreated.isEmpty() && mentioned.isEmpty();
  }

  /** A missing semicolon makes one statement of several, so each CREATE in it counts. */
  Setbacks afterRefused(Source source) {
    String text = source.text().text().toLowerCase(Locale.ROOT);
    List<Thing> things = Patterns.CREATION.matcher(text).results().map(Setbacks::thing).toList();
    return new Setbacks(uncreated.plusAll(things), mentioned.plusAll(mentionsIn(source, text)))
        .afterDrop(source);
  }

  private static List<Mention> mentionsIn(Source refused, String text) {
    return switch (refused.syntax().orElse(null)) {
      case null ->
          Amendments.targetOfUnread(refused).stream()
              .flatMap(table ->
                  Patterns.BETWEEN_WORDS
                      .splitAsStream(text)
                      .map(word -> new Mention(table.stored(), word)))
              .toList();
      case Definition.AlterTable(QualifiedName table, _, Alteration.Add add, _) ->
          add.columns().stream()
              .map(column ->
                  new Mention(table.name().value(), column.name().value().toLowerCase(Locale.ROOT)))
              .toList();
      default -> List.of();
    };
  }

  /** Once a statement has made or dropped a thing, nothing fails for want of the refused one. */
  Setbacks afterAccepted(Source source) {
    return isEmpty()
        ? this
        : Thing.createdBy(source).map(this::without).orElse(this).afterDrop(source);
  }

  boolean explains(Source source, Verdict.Rejected why) {
    return Missing.of(source, why)
        .map(missing ->
            missing.remedies().anyMatch(uncreated::contains) || mentions(source, missing.name()))
        .orElseGet(() -> why.kind() == Verdict.Kind.NEEDS_FILTERING && mentions(source, "index"));
  }

  private boolean mentions(Source source, String word) {
    return source.tables().stream()
        .anyMatch(table -> mentioned.contains(new Mention(table.name().value(), word)));
  }

  private Setbacks afterDrop(Source source) {
    if (!(source.syntax().orElse(null) instanceof Definition.Drop drop)) {
      return this;
    }
    return drop.kind() == Definition.Kind.KEYSPACE
        ? NONE
        : without(Thing.of(drop.kind(), drop.name()));
  }

  private Setbacks without(Thing thing) {
    return new Setbacks(uncreated.minus(thing), mentioned);
  }

  private static Thing thing(MatchResult creation) {
    String kind = creation.group(1).replace("columnfamily", "table").toUpperCase(Locale.ROOT);
    return new Thing(Definition.Kind.valueOf(kind), creation.group(2));
  }
}
