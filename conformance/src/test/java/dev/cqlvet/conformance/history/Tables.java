package dev.cqlvet.conformance.history;

import static java.util.stream.Collectors.joining;

import dev.cqlvet.cql.Words;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes up a table, and the type that it may use. */
final class Tables {
  private static final List<NativeType> COMPARABLE =
      Stream.of(NativeType.values())
          .filter(type -> type != NativeType.COUNTER && type != NativeType.DURATION)
          .toList();

  private final Dice dice;
  private final CqlType.UserType userType;

  Tables(Dice dice) {
    this.dice = dice;
    this.userType =
        new CqlType.UserType(
            "",
            "thing",
            List.of(
                new CqlType.UserType.Field("x", simple()),
                new CqlType.UserType.Field(dice.pick("y", "Y"), simple()),
                new CqlType.UserType.Field(
                    "z", dice.percent(70) ? simple() : new CqlType.ListType(simple(), true))),
            false);
  }

  Table table() {
    List<Column> columns = new ArrayList<>();
    add(columns, "k", dice.percent(75) ? 1 : 2, Column.Role.PARTITION_KEY, this::keyType);
    int clustering = dice.pick(List.of(0, 0, 1, 1, 1, 2, 2, 3));
    add(columns, "c", clustering, Column.Role.CLUSTERING, this::keyType);
    Supplier<CqlType> values = dice.percent(8) ? () -> NativeType.COUNTER : this::valueType;
    add(
        columns,
        dice.pick("s", "w"),
        clustering > 0 && dice.percent(55) ? dice.between(1, 2) : 0,
        Column.Role.STATIC,
        values);
    add(columns, dice.pick("v", "v", "v", "V"), dice.between(1, 4), Column.Role.REGULAR, values);
    return Table.of("", "t", columns, Table.Knowledge.COMPLETE);
  }

  private void add(
      List<Column> columns, String prefix, int count, Column.Role role, Supplier<CqlType> types) {
    for (int i = 1; i <= count; i++) {
      CqlType type = types.get();
      // In descending order, the server fails to type some literals of a composite.
      boolean mayDescend = role == Column.Role.CLUSTERING && type instanceof NativeType;
      columns.add(
          new Column(prefix + i, type, role, mayDescend && dice.percent(35), Optional.empty()));
    }
  }

  List<String> definition(Table table) {
    List<String> statements = new ArrayList<>();
    if (table.columns().stream()
        .anyMatch(column -> column.type().contains(CqlType.UserType.class::isInstance))) {
      statements.add(
          userType.fields().stream()
              .map(field -> Words.quote(field.name()) + " " + field.type())
              .collect(joining(", ", "CREATE TYPE thing (", ")")));
    }
    String key =
        Stream.concat(
                Stream.of("(" + Clauses.names(table.partitionKey()) + ")"),
                table.clustering().stream().map(Column::name))
            .collect(joining(", "));
    StringJoiner options = new StringJoiner(" AND ", " WITH ", "").setEmptyValue("");
    if (table.clustering().stream().anyMatch(Column::descending)) {
      options.add(
          table.clustering().stream()
              .map(column -> column.name() + (column.descending() ? " DESC" : " ASC"))
              .collect(joining(", ", "CLUSTERING ORDER BY (", ")")));
    }
    if (!table.hasCounters() && dice.percent(25)) {
      options.add("default_time_to_live = " + dice.pick("20", "50"));
    }
    statements.add(
        "CREATE TABLE t ("
            + table.columns().stream().map(Tables::declaration).collect(joining(", "))
            + ", PRIMARY KEY ("
            + key
            + "))"
            + options);
    return statements;
  }

  static String declaration(Column column) {
    return Words.quote(column.name()) + " " + column.type() + (column.isStatic() ? " STATIC" : "");
  }

  private CqlType simple() {
    return dice.percent(55)
        ? dice.pick(List.of(NativeType.INT, NativeType.TEXT))
        : dice.pick(COMPARABLE);
  }

  private CqlType keyType() {
    return dice.percent(93) ? simple() : composite(this::simple).freeze();
  }

  private CqlType valueType() {
    if (dice.percent(50)) {
      return dice.percent(4) ? NativeType.DURATION : simple();
    }
    CqlType type = composite(this::keyType);
    return dice.percent(18) ? type.freeze() : type;
  }

  private CqlType composite(Supplier<CqlType> part) {
    return switch (dice.between(1, 14)) {
      case 1, 2, 3, 4 -> new CqlType.ListType(part.get(), false);
      case 5, 6 -> new CqlType.SetType(part.get(), false);
      case 7, 8, 9 -> new CqlType.MapType(part.get(), part.get(), false);
      case 10, 11, 12 -> userType;
      case 13 -> new CqlType.TupleType(List.of(part.get(), part.get()));
      default ->
          new CqlType.VectorType(
              dice.pick(List.of(NativeType.FLOAT, NativeType.INT, NativeType.VARINT)), 2);
    };
  }
}
