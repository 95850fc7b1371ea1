package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.DefinedTable;
import dev.cqlvet.analysis.model.SchemaHistory;
import dev.cqlvet.analysis.model.Written.Reading;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Alteration;
import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.semantics.typed.TypedStatement.SchemaChange;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Applies DDL in order, starting from nothing, and remembers where each table is declared. */
final class Replay {
  private record Key(String keyspace, String table) {}

  private record Declared(TableName name, Span at, Map<String, Span> columns) {}

  private final Checker checker;
  private final List<SchemaHistory.Step> steps = new ArrayList<>();
  private final Map<Key, Declared> declared = new LinkedHashMap<>();

  private Scope scope;

  Replay(Checker checker, String keyspace) {
    this.checker = checker;
    this.scope = new Scope(Schema.UNKNOWN, keyspace);
  }

  /** Whether a statement is DDL or USE. */
  static boolean changesScope(Source source) {
    return source
        .syntax()
        .filter(it -> it instanceof Definition || it instanceof Statement.Use)
        .isPresent();
  }

  Scope scope() {
    return scope;
  }

  Reading apply(Source source) {
    Reading reading = checker.read(source, scope);
    if (reading.verdict() instanceof Verdict.Accepted(SchemaChange change, _)) {
      steps.add(new SchemaHistory.Step(source, scope.schema(), change));
      if (change.effect() == TypedStatement.Effect.APPLIED) {
        change
            .table()
            .ifPresent(table -> declare(source, change, new Key(change.keyspace(), table)));
      }
    }
    scope = scope.after(reading.verdict());
    return reading;
  }

  /**
   * Some tools keep a USE from one file to the next and some do not, which matters among several
   * keyspaces.
   */
  void startFile() {
    if (scope.schema().keyspaces().stream().filter(each -> !Schema.isVague(each.name())).count()
        > 1) {
      scope = new Scope(scope.schema(), Keyspace.UNNAMED);
    }
  }

  /** From here on, a table that is created elsewhere exists. */
  void assume(Table table) {
    scope = new Scope(scope.schema().with(table), scope.keyspace());
  }

  /** Whether a statement would define anew something that exists, or drop a column. */
  boolean isUndoneBy(Source source) {
    return changesScope(source)
        && switch (checker.read(source, scope).verdict()) {
          case Verdict.Rejected why -> why.kind() == Verdict.Kind.ALREADY_EXISTS;
          case Verdict.Accepted(SchemaChange change, _) ->
              change.effect() == TypedStatement.Effect.SKIPPED_DIFFERENT
                  || change.source() instanceof Definition.AlterTable(_, _, Alteration.Remove _, _);
          default -> false;
        };
  }

  /**
   * Lets other files' DROP statements take effect, if a statement that is refused now passes then.
   */
  boolean makeWayFor(Source source, List<Source> drops) {
    Scope cleared = scope;
    for (Source drop : drops) {
      cleared = cleared.after(checker.read(drop, cleared).verdict());
    }
    boolean passes =
        !drops.isEmpty() && checker.read(source, cleared).verdict() instanceof Verdict.Accepted;
    if (passes) {
      scope = cleared.open();
    }
    return passes;
  }

  /**
   * Reads a statement as if what it lacks existed. It is not applied, so its tables are in doubt.
   */
  Reading excuse(Source source) {
    List<TableName> tables = TableName.in(source, scope.keyspace());
    scope = TableName.doubting(scope, tables);
    return checker.read(source, scope.open());
  }

  /** From here on, more may exist than these statements create. */
  void open() {
    scope = scope.open();
  }

  /** From here on, more may exist, and these tables may differ from what the statements make. */
  void doubt(List<TableName> tables) {
    scope = TableName.doubting(scope.open(), tables);
  }

  SchemaHistory history() {
    return new SchemaHistory(List.copyOf(steps));
  }

  /** The tables that stand at the end. */
  List<Candidate> tables(Optional<Integer> sequence) {
    List<Candidate> tables = new ArrayList<>();
    declared.forEach((key, places) ->
        scope
            .schema()
            .keyspace(key.keyspace)
            .flatMap(keyspace -> keyspace.table(key.table))
            .map(table -> new DefinedTable(table, places.at, places.columns))
            .ifPresent(table -> tables.add(new Candidate(places.name, table, sequence))));
    return tables;
  }

  private void declare(Source source, SchemaChange change, Key key) {
    switch (change.source()) {
      case Definition.CreateTable create -> create(source, create.name(), key, create.columns());
      case Definition.CopyTable copy -> create(source, copy.name(), key, List.of());
      case Definition.CreateView view -> create(source, view.name(), key, List.of());
      case Definition.AlterTable(_, _, Alteration.Add add, _) when declared.containsKey(key) ->
          declared.get(key).columns.putAll(places(source, add.columns()));
      default -> {}
    }
  }

  private void create(Source source, QualifiedName name, Key key, List<ColumnDefinition> columns) {
    declared.put(
        key,
        new Declared(
            TableName.of(name, source, scope.keyspace()),
            source.span(name.range()),
            places(source, columns)));
  }

  static Map<String, Span> places(Source source, List<ColumnDefinition> columns) {
    Map<String, Span> places = new HashMap<>();
    columns.forEach(column -> places.put(column.name().value(), source.span(column.range())));
    return places;
  }
}
