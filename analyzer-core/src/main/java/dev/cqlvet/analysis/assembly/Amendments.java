package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.DefinedTable;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Alteration;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.typed.TypedStatement.SchemaChange;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import dev.cqlvet.source.project.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Changes to tables that are created elsewhere: an upgrade script, a file of indexes, an ALTER in
 * Java. Nothing says when they run, so what they add is added, and what they take away gives one
 * more alternative.
 */
final class Amendments {
  private static final Pattern CHANGE =
      Pattern.compile(
          "(?is)\\s*(?:alter\\s+table(?:\\s+if\\s+exists)?|create\\s+(?:\\S+\\s+)?index\\b.{0,200}?\\bon)"
              + "\\s+(?:[^\\s.(]+\\.)?\"?([^\\s.(\"]+)");

  private record Amendment(Source source, TableName table) {
    boolean isIndex() {
      return source.syntax().orElseThrow() instanceof Definition.CreateIndex;
    }

    boolean onlyAdds() {
      return !(source.syntax().orElseThrow() instanceof Definition.AlterTable alter)
          || alter.change() instanceof Alteration.Add
          || alter.change() instanceof Alteration.Configure;
    }
  }

  private final Checker checker;
  private final Project project;
  private final Map<String, List<Amendment>> byTable = new LinkedHashMap<>();
  private final List<Amendment> unread = new ArrayList<>();

  Amendments(Checker checker, Project project) {
    this.checker = checker;
    this.project = project;
  }

  /** The table that a statement which is not parsed seems to change. */
  static Optional<TableName> targetOfUnread(Source source) {
    Matcher change = CHANGE.matcher(source.text().text());
    return change.lookingAt()
        ? Optional.of(TableName.plain("", change.group(1).toLowerCase(Locale.ROOT)))
        : Optional.empty();
  }

  /** Takes a statement about a table that its own sequence has not created. */
  void add(Source source, TableName table) {
    if (project.isTest(source.origin().file().path())) {
      return;
    }
    switch (source.syntax().orElse(null)) {
      case null -> unread.add(new Amendment(source, table));
      case Definition.AlterTable _, Definition.CreateIndex _ ->
          byTable
              .computeIfAbsent(table.key(), _ -> new ArrayList<>())
              .add(new Amendment(source, table));
      default -> {}
    }
  }

  void applyTo(Catalog catalog) {
    for (List<Amendment> changes : byTable.values()) {
      // An index may be on a column that a file further on adds.
      changes.sort(Comparator.comparing(Amendment::isIndex));
      TableName anywhere = changes.getFirst().table.inAnyKeyspace();
      if (!catalog.change(anywhere, candidate -> amended(candidate, changes))) {
        doubtNearby(catalog, changes.getFirst());
      }
    }
    for (Amendment change : unread) {
      if (!catalog.change(change.table, candidate -> List.of(candidate.partial()))) {
        doubtNearby(catalog, change);
      }
    }
  }

  /** A change to a table whose name is known only at run time may be to any table of its module. */
  private void doubtNearby(Catalog catalog, Amendment change) {
    if (MappedText.hasHole(change.table.stored())) {
      String module = project.module(change.source.origin().file().path());
      catalog.changeAll(
          each -> List.of(project.module(each.path()).equals(module) ? each.partial() : each));
    }
  }

  private List<Candidate> amended(Candidate original, List<Amendment> changes) {
    Candidate widest = original;
    Candidate latest = original;
    for (Amendment change : changes) {
      if (change.table.mayBeIn(original.name().keyspace())) {
        latest = amended(latest, change);
        widest = change.onlyAdds() ? amended(widest, change) : widest;
      }
    }
    return latest.table().equals(widest.table()) ? List.of(latest) : List.of(latest, widest);
  }

  private Candidate amended(Candidate candidate, Amendment change) {
    Table old = candidate.table();
    TableName name = change.table;
    Scope scope =
        new Scope(
            Schema.UNKNOWN.with(old.withName(name.keyspace(), name.stored())), name.keyspace());
    if (!(checker.read(change.source, scope).verdict()
        instanceof Verdict.Accepted(SchemaChange done, _))) {
      return candidate;
    }
    Map<String, Span> columns = new HashMap<>(candidate.defined().columns());
    if (done.source() instanceof Definition.AlterTable(_, _, Alteration.Add add, _)) {
      Replay.places(change.source, add.columns()).forEach(columns::putIfAbsent);
    }
    Table table =
        done.schema()
            .find(name.keyspace(), name.stored())
            .orElse(old)
            .withName(old.keyspace(), old.name());
    return new Candidate(
        candidate.name(),
        new DefinedTable(table, candidate.defined().at(), columns),
        candidate.sequence());
  }
}
