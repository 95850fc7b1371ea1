package dev.cqlvet.analysis.demo;

import dev.cqlvet.analysis.model.TextEdit;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Node;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.SchemaPrinter;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.List;

/** Demonstrations of statements that the server refuses, and so have no typed form to fill. */
public final class Refusal {
  private Refusal() {}

  /** Whether all that the refusal depends on can be set up in a script. */
  public static boolean canShow(Written statement) {
    boolean standsAlone =
        statement.source().syntax().map(Definition.CreateTable.class::isInstance).orElse(true);
    List<Table> tables = tablesOf(statement);
    return !MappedText.hasHole(unqualified(statement.source()).cql())
        && statement
            .rejection()
            .map(Verdict.Rejected::kind)
            .filter(kind -> standsAlone && kind == Verdict.Kind.UNKNOWN_NAME)
            .isEmpty()
        && (standsAlone
            || (!tables.isEmpty() && tables.size() == statement.source().tables().size()));
  }

  /** The statement as it is written, markers and all, on its tables. */
  public static Demo of(Written statement) {
    List<String> setup =
        tablesOf(statement).stream()
            .flatMap(table -> creationOf(table).stream())
            .distinct()
            .toList();
    return Demo.of(setup, List.of(unqualified(statement.source()))).showingRefusal();
  }

  /** The DDL that makes a table as it stands, with the memory of its dropped columns. */
  public static List<String> creationOf(Table table) {
    Table plain = StageTable.plain(table);
    List<String> ddl = new ArrayList<>(SchemaPrinter.withTypes(plain));
    for (Column dropped : table.dropped()) {
      if (table.column(dropped.name()).isEmpty()) {
        String alter = "ALTER TABLE " + Words.quote(plain.name());
        String name = Words.quote(dropped.name());
        ddl.add(
            alter + " ADD " + name + " " + dropped.type() + (dropped.isStatic() ? " STATIC" : ""));
        ddl.add(alter + " DROP " + name);
      }
    }
    return ddl;
  }

  /** The statement's text with no keyspace before its tables. */
  public static Line unqualified(Written.Source source) {
    String text = source.text().text();
    List<TextEdit> edits =
        (source.syntax().orElse(null) instanceof Definition.CreateType type
                ? List.of(type.name())
                : source.tables())
            .stream()
                .map(name ->
                    new TextEdit(new Range(name.range().start(), name.name().range().start()), ""))
                .toList();
    Range all = source.syntax().map(Node::range).orElse(new Range(0, text.length()));
    return Line.of(TextEdit.apply(edits, text, all)).at(source.origin());
  }

  private static List<Table> tablesOf(Written statement) {
    Scope scope = statement.scope();
    return statement.source().tables().stream()
        .flatMap(name ->
            scope
                .schema()
                .find(
                    name.keyspace().map(Name::value).orElse(scope.keyspace()), name.name().value())
                .stream())
        .filter(table -> table.isComplete() && table.view().isEmpty())
        .toList();
  }
}
