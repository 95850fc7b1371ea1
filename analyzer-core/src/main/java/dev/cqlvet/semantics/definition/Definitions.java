package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.source.MappedText;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Hands each definition to the check of its kind. */
public final class Definitions {
  private Definitions() {}

  public static TypedStatement.SchemaChange apply(Context context, Definition definition) {
    Change change = new Change(context.catalog(), definition);
    return switch (definition) {
      case Definition.CreateKeyspace it -> new Keyspaces(context, change).create(it);
      case Definition.AlterKeyspace it -> new Keyspaces(context, change).alter(it);
      case Definition.CreateTable it -> new Tables(context, change).create(it);
      case Definition.CopyTable it -> new Tables(context, change).copy(it);
      case Definition.AlterTable it ->
          change
              .table(it.name(), it.ifExists())
              .map(table -> new TableChanges(context, change, table).apply(it))
              .orElseGet(() -> change.skipped(context.catalog().keyspaceOf(it.name())));
      case Definition.CreateType it -> new UserTypes(context, change).create(it);
      case Definition.AlterType it -> new UserTypes(context, change).alter(it);
      case Definition.CreateIndex it -> new Indexes(context, change).create(it);
      case Definition.CreateView it -> new Views(context, change).create(it);
      case Definition.AlterView it -> new Views(context, change).alter(it);
      case Definition.CreateFunction it -> new UserFunctions(context, change).create(it);
      case Definition.CreateAggregate it -> new UserAggregates(context, change).create(it);
      case Definition.CreateTrigger it -> new Triggers(change).create(it);
      case Definition.DropTrigger it -> new Triggers(change).drop(it);
      case Definition.Drop it ->
          switch (it.kind()) {
            case KEYSPACE -> new Keyspaces(context, change).drop(it);
            case TABLE, VIEW, TRIGGER -> new Tables(context, change).drop(it);
            case TYPE -> new UserTypes(context, change).drop(it);
            case INDEX -> new Indexes(context, change).drop(it);
            case FUNCTION, AGGREGATE -> new RoutineDrops(context, change).drop(it);
          };
    };
  }

  /** Refuses a column, field or parameter that has the name of an earlier one. */
  static void requireDistinct(List<ColumnDefinition> declared, String what) {
    Set<String> seen = new HashSet<>();
    for (ColumnDefinition each : declared) {
      Name name = each.name();
      if (!seen.add(name.value()) && !name.hasHole()) {
        throw invalid(
            name.range(), what + " " + name(name) + " is declared twice", "remove or rename one");
      }
    }
  }

  /** Keyspaces, tables and indexes give their names to files. */
  static void requireFileName(Name name, int limit) {
    if (!isPlain(name.value()) || name.value().length() > limit) {
      throw invalid(
          name.range(),
          name(name) + " is not a name that the server can give to a file",
          "use at most " + limit + " letters, digits and underscores");
    }
  }

  static boolean isPlain(String name) {
    return name.chars().allMatch(Definitions::isPlain);
  }

  static boolean isPlain(int character) {
    return character == '_'
        || character == MappedText.HOLE
        || (character < 0x80 && Character.isLetterOrDigit(character));
  }
}
