package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.model.Written.Reading;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Types statements against what each can see: the DDL above it, then the project's other tables.
 */
final class Typing {
  /** The scopes to try, and the one to fall back on where a partial definition refuses. */
  private record Sight(List<Scope> scopes, Optional<Scope> withoutPartial) {}

  private record Viewpoint(
      Scope own, List<TableName> tables, String path, Written.Home home, boolean seesOthers) {}

  private final Checker checker;
  private final SchemaAssembly schema;
  private final Optional<Schema> allThatExists;
  private final Map<Viewpoint, Sight> sights = new HashMap<>();

  /** Takes the whole schema if the user says that it is complete. */
  Typing(Checker checker, SchemaAssembly schema, Optional<Schema> allThatExists) {
    this.checker = checker;
    this.schema = schema;
    this.allThatExists = allThatExists;
  }

  /** Types a statement of Java, or of the script or migration sequence with this number. */
  Written type(Source source, Optional<Integer> sequence) {
    return checker.written(
        source,
        schema
            .readingOf(source)
            .map(own -> reread(source, own, sequence))
            .orElseGet(() -> read(source, sequence)));
  }

  /**
   * An index or a view may be on a table of another file. That table has the index by now, so only
   * a name that it lacks counts.
   */
  private List<Reading> reread(Source source, Reading own, Optional<Integer> sequence) {
    Statement syntax = source.syntax().orElseThrow();
    if (!(syntax instanceof Definition.CreateIndex || syntax instanceof Definition.CreateView)
        || own.verdict() instanceof Verdict.Rejected
        || !isForeign(TableName.in(source, own.scope().keyspace()), own.scope())) {
      return List.of(own);
    }
    List<Reading> readings = read(source, sequence);
    return readings.stream().allMatch(each -> lacksColumn(source, each)) ? readings : List.of(own);
  }

  private static boolean lacksColumn(Source source, Reading reading) {
    return reading.verdict() instanceof Verdict.Rejected why
        && Missing.of(source, why)
            .filter(missing -> !missing.kinds().contains(Definition.Kind.TABLE))
            .isPresent();
  }

  private List<Reading> read(Source source, Optional<Integer> sequence) {
    Scope own = schema.scopeOf(source);
    List<TableName> tables = TableName.in(source, own.keyspace());
    boolean seesOthers =
        tables.stream()
            .noneMatch(table -> schema.reshapings().mayHaveDiffered(table, source, sequence));
    Viewpoint from =
        new Viewpoint(own, tables, source.origin().file().path(), source.home(), seesOthers);
    Sight sight = sights.computeIfAbsent(from, _ -> sight(from, sequence));
    List<Reading> readings =
        sight.scopes.stream()
            .map(scope -> checker.read(source, scope))
            .sorted(Comparator.comparing(reading -> reading.verdict() instanceof Verdict.Rejected))
            .toList();
    Reading first = readings.getFirst();
    if (!(first.verdict() instanceof Verdict.Rejected why)) {
      return readings;
    }
    if (schema.excuses().followsSetback(source, why, sequence)
        || schema.reshapings().mayBeMendedMeanwhile(source, why, sequence)
        || (isForeign(from.tables, own) && schema.reshapings().upgradesAway(source, why, sequence))
        || schema.unseenIndexes().mayAnswer(source, why)) {
      return List.of(checker.read(source, TableName.doubting(first.scope().open(), from.tables)));
    }
    return sight.withoutPartial.map(scope -> List.of(checker.read(source, scope))).orElse(readings);
  }

  private static boolean isForeign(List<TableName> tables, Scope own) {
    return tables.stream().noneMatch(table -> table.isCreatedIn(own));
  }

  private Sight sight(Viewpoint from, Optional<Integer> sequence) {
    Scope own = from.own;
    List<TableName> foreign = from.tables.stream().filter(name -> !name.isCreatedIn(own)).toList();
    if (allThatExists.isPresent()
        && foreign.stream().anyMatch(name -> !name.hasHole() && !schema.catalog().mayHold(name))) {
      return new Sight(List.of(new Scope(allThatExists.get(), own.keyspace())), Optional.empty());
    }
    List<List<Table>> choices = new ArrayList<>();
    for (TableName name : foreign) {
      List<Table> found = definitions(name, from, sequence);
      if (!found.isEmpty()) {
        choices.add(found);
      }
    }
    if (!from.seesOthers && !choices.isEmpty()) {
      return new Sight(List.of(own.open()), Optional.empty());
    }
    int count = choices.stream().mapToInt(List::size).max().orElse(1);
    List<Scope> scopes = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Schema seen = own.schema();
      for (List<Table> choice : choices) {
        seen = seen.with(choice.get(Math.min(i, choice.size() - 1)));
      }
      scopes.add(new Scope(seen, own.keyspace()));
    }
    boolean partial = choices.stream().flatMap(List::stream).anyMatch(table -> !table.isComplete());
    return new Sight(scopes, partial ? Optional.of(own.open()) : Optional.empty());
  }

  private boolean isSure(Candidate candidate, TableName name, Viewpoint from) {
    return !name.hasHole()
        && (from.home != Written.Home.MIGRATION
            || schema.catalog().isMeantByMigration(candidate, name, from.path));
  }

  /** The definitions from other sequences, under the name that the statement uses. */
  private List<Table> definitions(TableName name, Viewpoint from, Optional<Integer> sequence) {
    return schema.catalog().find(name, from.path).stream()
        .filter(candidate -> sequence.isEmpty() || !candidate.sequence().equals(sequence))
        .map(candidate ->
            isSure(candidate, name, from) ? candidate.table() : candidate.partial().table())
        .map(table ->
            Schema.isVague(name.keyspace()) ? table : table.withName(name.keyspace(), table.name()))
        .distinct()
        .toList();
  }
}
