package dev.cqlvet.schema;

import static dev.cqlvet.cql.Words.quote;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a schema, or a part of one, as the statements that would create it. */
public final class SchemaPrinter {
  private static final String INDENT = "    ";

  private SchemaPrinter() {}

  /** The whole schema as a script. What is known only in part is a comment. */
  public static String print(Schema schema) {
    List<String> blocks = new ArrayList<>();
    for (Keyspace keyspace : schema.keyspaces()) {
      if (!keyspace.options().maps().isEmpty()) {
        blocks.add(
            "CREATE KEYSPACE "
                + quote(keyspace.name())
                + with(options(keyspace.options()), " AND ")
                + ";");
      }
      if (!keyspace.name().equals(Keyspace.UNNAMED)) {
        blocks.add("USE " + quote(keyspace.name()) + ";");
      }
      userTypes(List.copyOf(keyspace.types())).forEach(type -> blocks.add(type(type) + ";"));
      keyspace.routines().stream()
          .sorted(Comparator.comparing(Routine::isAggregate))
          .forEach(routine -> blocks.add(routine.definition() + ";"));
      keyspace.tables().stream()
          .sorted(Comparator.comparing(table -> table.view().isPresent()))
          .forEach(table -> blocks.add(block(creatable(table, keyspace))));
    }
    return blocks.stream()
        .map(block -> block.replace(String.valueOf(MappedText.HOLE), "${unknown}") + "\n")
        .collect(Collectors.joining("\n"));
  }

  /** A table's CREATE statement on one line, with no keyspace and no semicolon. */
  public static String table(Table table) {
    return "CREATE TABLE "
        + quote(table.name())
        + " ("
        + String.join(", ", members(table))
        + ")"
        + with(options(table), " AND ");
  }

  /** The statements that create a table and, before it, the types that it uses. */
  public static List<String> withTypes(Table table) {
    return Stream.concat(
            userTypes(table.columns().stream().map(Column::type).toList()).stream()
                .map(SchemaPrinter::type),
            Stream.of(table(table)))
        .toList();
  }

  /** A view of {@code *} can no longer be created once its table has gained a static column. */
  private static Table creatable(Table table, Keyspace keyspace) {
    return table
        .view()
        .filter(view ->
            keyspace.table(view.base()).stream()
                .flatMap(base -> base.values().stream())
                .anyMatch(Column::isStatic))
        .map(view -> table.withView(new Table.View(view.base(), false, view.where())))
        .orElse(table);
  }

  private static String block(Table table) {
    String head =
        table
            .view()
            .map(view -> view(table, view))
            .orElseGet(() ->
                "CREATE TABLE "
                    + quote(table.name())
                    + " (\n"
                    + INDENT
                    + String.join(",\n" + INDENT, members(table))
                    + "\n)");
    String statement =
        head
            + with(options(table), "\n" + INDENT + "AND ")
            + ";"
            + table.indexes().stream()
                .map(index -> "\n" + index(table, index) + ";")
                .collect(Collectors.joining());
    if (table.isComplete()) {
      return statement;
    }
    boolean valid =
        table.hasKnownKey()
            && table.columns().stream()
                .noneMatch(column -> column.type().contains(CqlType.Unknown.TYPE::equals));
    return "-- Known only in part: its CREATE statement was not found.\n"
        + (valid
            ? statement
            : statement.lines().map(line -> "-- " + line).collect(Collectors.joining("\n")));
  }

  private static String view(Table table, Table.View view) {
    return "CREATE MATERIALIZED VIEW "
        + quote(table.name())
        + " AS\n"
        + INDENT
        + "SELECT "
        + (view.allColumns() ? "*" : names(table.columns()))
        + " FROM "
        + quote(view.base())
        + "\n"
        + INDENT
        + "WHERE "
        + view.where()
        + "\n"
        + INDENT
        + key(table);
  }

  private static String index(Table table, Index index) {
    String targets =
        index.targets().stream()
            .map(target ->
                target.part() == Definition.IndexTarget.Part.PLAIN
                    ? quote(target.column())
                    : target.part() + "(" + quote(target.column()) + ")")
            .collect(Collectors.joining(", "));
    boolean custom = index.kind() != Index.Kind.LEGACY;
    return "CREATE "
        + (custom ? "CUSTOM " : "")
        + "INDEX "
        + quote(index.name())
        + " ON "
        + quote(table.name())
        + " ("
        + targets
        + ")"
        + (custom ? " USING " + Words.string(index.implementation()) : "")
        + (index.options().isEmpty() ? "" : " WITH OPTIONS = " + map(index.options()));
  }

  private static String type(CqlType.UserType type) {
    return type.fields().stream()
        .map(field -> quote(field.name()) + " " + field.type())
        .collect(
            Collectors.joining(", ", "CREATE TYPE " + Words.quoteType(type.name()) + " (", ")"));
  }

  /** The user-defined types in some types, each after those that it uses. */
  private static Collection<CqlType.UserType> userTypes(List<CqlType> types) {
    Map<String, CqlType.UserType> found = new LinkedHashMap<>();
    types.forEach(type -> collect(type, found));
    return found.values();
  }

  private static void collect(CqlType type, Map<String, CqlType.UserType> found) {
    if (type instanceof CqlType.UserType user && found.containsKey(user.name())) {
      return;
    }
    type.parts().forEach(part -> collect(part, found));
    if (type instanceof CqlType.UserType user) {
      found.put(user.name(), user);
    }
  }

  private static List<String> members(Table table) {
    Stream<String> columns =
        table.columns().stream()
            .map(column ->
                quote(column.name())
                    + " "
                    + column.type()
                    + (column.isStatic() ? " STATIC" : "")
                    + column.mask().map(mask -> " MASKED WITH " + mask).orElse(""));
    return Stream.concat(columns, table.hasKnownKey() ? Stream.of(key(table)) : Stream.empty())
        .toList();
  }

  private static String key(Table table) {
    String partition =
        table.partitionKey().size() == 1
            ? names(table.partitionKey())
            : "(" + names(table.partitionKey()) + ")";
    return "PRIMARY KEY ("
        + partition
        + (table.clustering().isEmpty() ? "" : ", " + names(table.clustering()))
        + ")";
  }

  private static List<String> options(Table table) {
    List<String> options = new ArrayList<>();
    if (table.options().compactStorage()) {
      options.add("COMPACT STORAGE");
    }
    if (table.clustering().stream().anyMatch(Column::descending)) {
      options.add(
          table.clustering().stream()
              .map(column -> quote(column.name()) + (column.descending() ? " DESC" : " ASC"))
              .collect(Collectors.joining(", ", "CLUSTERING ORDER BY (", ")")));
    }
    options.addAll(options(table.options()));
    return options;
  }

  private static List<String> options(TableOptions options) {
    return Stream.concat(
            options.maps().entrySet().stream()
                .map(entry -> quote(entry.getKey()) + " = " + map(entry.getValue())),
            options.values().entrySet().stream()
                .map(entry -> quote(entry.getKey()) + " = " + constant(entry.getValue())))
        .toList();
  }

  private static String constant(String value) {
    return value.matches("-?[0-9]+(\\.[0-9]+)?|true|false") ? value : Words.string(value);
  }

  private static String map(Map<String, String> map) {
    return map.entrySet().stream()
        .map(entry -> Words.string(entry.getKey()) + ": " + Words.string(entry.getValue()))
        .collect(Collectors.joining(", ", "{", "}"));
  }

  private static String with(List<String> options, String separator) {
    return options.isEmpty() ? "" : " WITH " + String.join(separator, options);
  }

  private static String names(List<Column> columns) {
    return columns.stream().map(column -> quote(column.name())).collect(Collectors.joining(", "));
  }
}
