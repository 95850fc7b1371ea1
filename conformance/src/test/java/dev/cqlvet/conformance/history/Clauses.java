package dev.cqlvet.conformance.history;

import static java.util.stream.Collectors.joining;

import dev.cqlvet.cql.Words;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The relations of WHERE and IF clauses. */
record Clauses(Dice dice, Literals literals, Table table) {
  static String names(List<Column> columns) {
    return columns.stream().map(Clauses::name).collect(joining(", "));
  }

  static String name(Column column) {
    return Words.quote(column.name());
  }

  static String where(List<String> relations) {
    return relations.isEmpty() ? "" : " WHERE " + String.join(" AND ", relations);
  }

  /** Each column with {@code =}, or so often in a hundred with IN. */
  List<String> named(List<Column> columns, int chanceOfIn) {
    List<String> relations = new ArrayList<>();
    for (Column column : columns) {
      Supplier<String> value =
          () ->
              column.isPartitionKey() && columns.size() == 1
                  ? literals.notEmpty(column.type())
                  : literals.cql(column.type());
      relations.add(name(column) + (dice.percent(chanceOfIn) ? in(value) : " = " + value.get()));
    }
    return relations;
  }

  /**
   * Some leading clustering columns, and perhaps a range of the next, or of the next few together.
   */
  List<String> clusteringRange(int chanceOfIn) {
    List<Column> clustering = table.clustering();
    int fixed = dice.between(0, clustering.size());
    List<String> relations = named(clustering.subList(0, fixed), chanceOfIn);
    if (fixed == clustering.size() || dice.percent(25)) {
      return relations;
    }
    List<Column> rest = clustering.subList(fixed, clustering.size());
    boolean tuples = dice.percent(35);
    if (tuples && dice.percent(chanceOfIn)) {
      relations.add("(" + names(rest) + ")" + in(() -> tuple(rest)));
      return relations;
    }
    for (String operator :
        dice.some(List.of(dice.pick(" > ", " >= "), dice.pick(" < ", " <= ")), 2)) {
      List<Column> columns = rest.subList(0, dice.between(1, rest.size()));
      relations.add(
          tuples
              ? "(" + names(columns) + ")" + operator + tuple(columns)
              : name(rest.getFirst()) + operator + literals.cql(rest.getFirst().type()));
    }
    return relations;
  }

  /** A test of one column that filtering or an index can answer. */
  String filter(Column column) {
    CqlType type = column.type();
    if (type instanceof CqlType.Container && (type.isMultiCell() || dice.percent(50))) {
      return type instanceof CqlType.MapType map && type.isMultiCell() && dice.percent(30)
          ? name(column) + "[" + literals.cql(map.key()) + "] = " + literals.cql(map.value())
          : contains(column);
    }
    return name(column)
        + (dice.percent(10)
            ? in(() -> literals.cql(type))
            : dice.pick(" = ", " = ", " > ", " >= ", " < ", " <= ") + literals.cql(type));
  }

  String condition(List<Column> columns) {
    if (dice.percent(25)) {
      return " IF EXISTS";
    }
    return dice.some(columns, 2).stream().map(this::test).collect(joining(" AND ", " IF ", ""));
  }

  private String test(Column column) {
    String name = name(column);
    return switch (dice.percent(50) ? column.type() : NativeType.INT) {
      case CqlType.Container _ when dice.percent(30) -> contains(column);
      case CqlType.ListType list -> compare(name + "[" + dice.between(0, 2) + "]", list.element());
      case CqlType.MapType map when map.key() == NativeType.TEXT || map.key() == NativeType.INT ->
          compare(name + "[" + literals.cql(map.key()) + "]", map.value());
      case CqlType.UserType user -> {
        CqlType.UserType.Field field = dice.pick(user.fields());
        yield compare(name + "." + Words.quote(field.name()), field.type());
      }
      default -> compare(name, column.type());
    };
  }

  private String compare(String subject, CqlType type) {
    return subject
        + switch (dice.between(1, 10)) {
          case 1, 2 -> dice.pick(" = null", " != null");
          case 3 -> in(() -> literals.cqlOrNull(type));
          case 4, 5, 6 -> dice.pick(" < ", " <= ", " > ", " >= ") + literals.notEmpty(type);
          default -> dice.pick(" = ", " != ") + literals.cql(type);
        };
  }

  private String contains(Column column) {
    List<CqlType> parts = column.type().parts();
    return name(column)
        + (parts.size() == 2 && dice.percent(50)
            ? " CONTAINS KEY " + literals.cql(parts.getFirst())
            : " CONTAINS " + literals.cql(parts.getLast()));
  }

  private String in(Supplier<String> value) {
    return " IN (" + (dice.percent(4) ? "" : dice.repeat(1, 3, value)) + ")";
  }

  private String tuple(List<Column> columns) {
    return columns.stream()
        .map(column -> literals.cql(column.type()))
        .collect(joining(", ", "(", ")"));
  }
}
