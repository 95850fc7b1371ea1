package dev.cqlvet.cql.print;

import static dev.cqlvet.cql.print.CqlPrinter.clause;
import static dev.cqlvet.cql.print.TermPrinter.join;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Alteration;
import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Property;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes the statements that change the schema. */
public final class DefinitionPrinter {
  private DefinitionPrinter() {}

  public static String print(Definition definition) {
    return switch (definition) {
      case Definition.CreateKeyspace it ->
          create("KEYSPACE", it.ifNotExists())
              + TermPrinter.print(it.name())
              + with(properties(it.properties()));
      case Definition.AlterKeyspace it ->
          existing("ALTER KEYSPACE", it.ifExists())
              + TermPrinter.print(it.name())
              + with(properties(it.properties()));
      case Definition.CreateTable it ->
          create("TABLE", it.ifNotExists())
              + TermPrinter.print(it.name())
              + " ("
              + join(it.columns(), DefinitionPrinter::column)
              + it.keys().stream().map(key -> ", " + key(key)).collect(Collectors.joining())
              + ")"
              + options(it.options());
      case Definition.CopyTable it ->
          create("TABLE", it.ifNotExists())
              + TermPrinter.print(it.name())
              + " LIKE "
              + TermPrinter.print(it.original())
              + options(it.options());
      case Definition.AlterTable it ->
          existing("ALTER TABLE", it.ifExists())
              + TermPrinter.print(it.name())
              + alteration(it.change());
      case Definition.CreateType it ->
          create("TYPE", it.ifNotExists())
              + type(it.name())
              + " ("
              + join(it.fields(), DefinitionPrinter::column)
              + ")";
      case Definition.AlterType it ->
          existing("ALTER TYPE", it.ifExists()) + type(it.name()) + alteration(it.change());
      case Definition.CreateIndex it -> index(it);
      case Definition.CreateView it ->
          create("MATERIALIZED VIEW", it.ifNotExists())
              + TermPrinter.print(it.name())
              + " AS SELECT "
              + CqlPrinter.selectors(it.selectors())
              + " FROM "
              + TermPrinter.print(it.base())
              + CqlPrinter.where(it.where())
              + " "
              + key(it.key())
              + options(it.options());
      case Definition.AlterView it ->
          existing("ALTER MATERIALIZED VIEW", it.ifExists())
              + TermPrinter.print(it.name())
              + with(properties(it.properties()));
      case Definition.CreateFunction it -> function(it);
      case Definition.CreateAggregate it -> aggregate(it);
      case Definition.CreateTrigger it ->
          create("TRIGGER", it.ifNotExists())
              + TermPrinter.print(it.name())
              + " ON "
              + TermPrinter.print(it.table())
              + " USING "
              + Words.string(it.className());
      case Definition.DropTrigger it ->
          existing("DROP TRIGGER", it.ifExists())
              + TermPrinter.print(it.name())
              + " ON "
              + TermPrinter.print(it.table());
      case Definition.Drop it ->
          existing(
                  "DROP " + (it.kind() == Definition.Kind.VIEW ? "MATERIALIZED " : "") + it.kind(),
                  it.ifExists())
              + switch (it.kind()) {
                case TYPE -> type(it.name());
                case FUNCTION, AGGREGATE -> TermPrinter.function(it.name());
                case KEYSPACE, TABLE, VIEW, INDEX, TRIGGER -> TermPrinter.print(it.name());
              }
              + it.signature().map(DefinitionPrinter::types).orElse("");
    };
  }

  /** The call that masks a column. */
  public static String mask(ColumnDefinition.Mask mask) {
    return TermPrinter.function(mask.function()) + "(" + TermPrinter.print(mask.arguments()) + ")";
  }

  private static String function(Definition.CreateFunction function) {
    return create((function.orReplace() ? "OR REPLACE " : "") + "FUNCTION", function.ifNotExists())
        + TermPrinter.function(function.name())
        + "("
        + join(function.parameters(), DefinitionPrinter::column)
        + ") "
        + (function.calledOnNull() ? "CALLED" : "RETURNS NULL")
        + " ON NULL INPUT RETURNS "
        + TermPrinter.print(function.returns())
        + " LANGUAGE "
        + TermPrinter.print(function.language())
        + " AS "
        + Words.string(function.body());
  }

  private static String aggregate(Definition.CreateAggregate aggregate) {
    return create(
            (aggregate.orReplace() ? "OR REPLACE " : "") + "AGGREGATE", aggregate.ifNotExists())
        + TermPrinter.function(aggregate.name())
        + types(aggregate.parameters())
        + " SFUNC "
        + TermPrinter.print(aggregate.stateFunction())
        + " STYPE "
        + TermPrinter.print(aggregate.stateType())
        + clause(" FINALFUNC ", aggregate.finalFunction().map(TermPrinter::print))
        + clause(" INITCOND ", aggregate.initial().map(TermPrinter::print));
  }

  private static String index(Definition.CreateIndex index) {
    String targets =
        join(
            index.targets(),
            target ->
                target.part() == Definition.IndexTarget.Part.PLAIN
                    ? TermPrinter.print(target.column())
                    : target.part() + "(" + TermPrinter.print(target.column()) + ")");
    return create(index.custom() ? "CUSTOM INDEX" : "INDEX", index.ifNotExists())
        + index.name().map(name -> TermPrinter.print(name) + " ").orElse("")
        + "ON "
        + TermPrinter.print(index.table())
        + " ("
        + targets
        + ")"
        + clause(" USING ", index.implementation().map(TermPrinter::print))
        + with(properties(index.properties()));
  }

  private static String alteration(Alteration change) {
    return switch (change) {
      case Alteration.Add add ->
          " ADD "
              + (add.ifNotExists() ? "IF NOT EXISTS " : "")
              + (add.columns().size() == 1
                  ? column(add.columns().getFirst())
                  : "(" + join(add.columns(), DefinitionPrinter::column) + ")");
      case Alteration.Remove remove ->
          existing(" DROP", remove.ifExists()) + TermPrinter.names(remove.columns());
      case Alteration.Rename rename ->
          existing(" RENAME", rename.ifExists())
              + rename.renamings().stream()
                  .map(pair ->
                      TermPrinter.print(pair.from()) + " TO " + TermPrinter.print(pair.to()))
                  .collect(Collectors.joining(" AND "));
      case Alteration.Retype retype ->
          " ALTER "
              + TermPrinter.print(retype.column())
              + " TYPE "
              + TermPrinter.print(retype.type());
      case Alteration.Remask remask ->
          existing(" ALTER", remask.ifExists())
              + TermPrinter.print(remask.column())
              + remask.mask().map(mask -> " MASKED WITH " + mask(mask)).orElse(" DROP MASKED");
      case Alteration.Configure configure -> with(properties(configure.properties()));
      case Alteration.DropCompactStorage _ -> " DROP COMPACT STORAGE";
    };
  }

  private static String column(ColumnDefinition column) {
    return TermPrinter.print(column.name())
        + " "
        + TermPrinter.print(column.type())
        + (column.isStatic() ? " STATIC" : "")
        + clause(" MASKED WITH ", column.mask().map(DefinitionPrinter::mask));
  }

  private static String key(Definition.PrimaryKey key) {
    return "PRIMARY KEY ("
        + TermPrinter.names(key.partition())
        + (key.clustering().isEmpty() ? "" : ", ")
        + join(key.clustering(), TermPrinter::print)
        + ")";
  }

  private static String options(Definition.Options options) {
    List<String> parts = new ArrayList<>();
    options.compactStorage().ifPresent(_ -> parts.add("COMPACT STORAGE"));
    if (!options.order().isEmpty()) {
      parts.add("CLUSTERING ORDER BY (" + join(options.order(), CqlPrinter::ordering) + ")");
    }
    parts.addAll(properties(options.properties()));
    return with(parts);
  }

  private static List<String> properties(List<Property> properties) {
    return properties.stream()
        .map(property ->
            TermPrinter.print(property.name()) + " = " + TermPrinter.print(property.value()))
        .toList();
  }

  private static String with(List<String> options) {
    return options.isEmpty() ? "" : " WITH " + String.join(" AND ", options);
  }

  private static String types(List<TypeName> types) {
    return "(" + join(types, TermPrinter::print) + ")";
  }

  private static String type(QualifiedName name) {
    return TermPrinter.print(new TypeName.Named(name, name.range()));
  }

  private static String create(String what, boolean ifNotExists) {
    return "CREATE " + what + (ifNotExists ? " IF NOT EXISTS " : " ");
  }

  private static String existing(String verb, boolean ifExists) {
    return verb + (ifExists ? " IF EXISTS " : " ");
  }
}
