package dev.cqlvet.conformance.history;

import static java.util.stream.Collectors.joining;

import dev.cqlvet.cql.Words;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes up INSERT, UPDATE, DELETE and batches. */
final class Writes {
  /**
   * How a history writes, each as a chance in a hundred.
   *
   * @param timestamps that a write gives one of a few timestamps, so that many tie
   * @param ttls that it has a TTL
   * @param conditions that it has a condition
   */
  record Style(int timestamps, int ttls, int conditions) {}

  /** What one statement may do. */
  private record Form(List<String> partition, int chanceOfIn, int conditions, int timestamps) {}

  private final Dice dice;
  private final Literals literals;
  private final Table table;
  private final Clauses clauses;
  private final Style style;

  Writes(Clauses clauses, Style style) {
    this.dice = clauses.dice();
    this.literals = clauses.literals();
    this.table = clauses.table();
    this.clauses = clauses;
    this.style = style;
  }

  String next() {
    if (dice.percent(15)) {
      return batch();
    }
    return single(
        dice.percent(style.conditions())
            ? new Form(partition(), 0, 100, 0)
            : new Form(List.of(), 8, 0, style.timestamps()));
  }

  private String batch() {
    boolean conditional = dice.percent(style.conditions());
    String timestamp =
        conditional ? "" : dice.maybe(style.timestamps() / 2, " USING " + timestamp());
    Form form =
        conditional
            ? new Form(partition(), 0, 50, 0)
            : new Form(
                dice.percent(70) ? partition() : List.of(),
                5,
                0,
                timestamp.isEmpty() ? style.timestamps() : 0);
    String kind = table.hasCounters() ? "COUNTER " : dice.maybe(30, "UNLOGGED ");
    return Stream.generate(() -> "  " + single(form) + ";\n")
        .limit(dice.between(2, 4))
        .collect(joining("", "BEGIN " + kind + "BATCH" + timestamp + "\n", "APPLY BATCH"));
  }

  private List<String> partition() {
    return table.partitionKey().stream().map(column -> literals.cql(column.type())).toList();
  }

  private String single(Form form) {
    int roll = dice.between(table.hasCounters() ? 36 : 1, 100);
    return roll <= 35
        ? insert(form)
        : roll <= 80 ? update(form) : roll <= 89 ? deleteCells(form) : deleteRows(form);
  }

  private String insert(Form form) {
    List<Column> values = dice.percent(8) ? List.of() : dice.some(table.values(), 6);
    List<Column> columns = Stream.concat(keyFor(values).stream(), values.stream()).toList();
    String tail = dice.maybe(form.conditions(), " IF NOT EXISTS") + using(form, style.ttls());
    if (form.partition().isEmpty() && dice.percent(15)) {
      String json =
          columns.stream()
              .map(column ->
                  Literals.jsonField(
                      column.name(),
                      !column.isPrimaryKey() && dice.percent(12)
                          ? "null"
                          : literals.json(column.type())))
              .collect(joining(", ", "{", "}"));
      return "INSERT INTO t JSON "
          + Words.string(json)
          + dice.pick("", " DEFAULT NULL", " DEFAULT UNSET")
          + tail;
    }
    List<String> row = new ArrayList<>(form.partition());
    columns.stream()
        .skip(row.size())
        .forEach(column ->
            row.add(
                column.isPrimaryKey()
                    ? literals.cql(column.type())
                    : literals.cqlOrNull(column.type())));
    return "INSERT INTO t ("
        + Clauses.names(columns)
        + ") VALUES ("
        + String.join(", ", row)
        + ")"
        + tail;
  }

  private String update(Form form) {
    List<Column> columns = dice.some(table.values(), 3);
    String assignments = columns.stream().map(this::assignments).collect(joining(", "));
    return "UPDATE t"
        + using(form, style.ttls())
        + " SET "
        + assignments
        + whereAndIf(form, columns);
  }

  private String deleteCells(Form form) {
    List<Column> columns = dice.some(table.values(), 2);
    String targets =
        columns.stream()
            .map(column -> dice.percent(60) ? part(column).target() : Clauses.name(column))
            .collect(joining(", "));
    return "DELETE " + targets + " FROM t" + using(form, 0) + whereAndIf(form, columns);
  }

  private String deleteRows(Form form) {
    if (dice.percent(Math.max(35, form.conditions()))) {
      return "DELETE FROM t" + using(form, 0) + whereAndIf(form, List.of());
    }
    List<String> relations = partitionRelations(form);
    relations.addAll(clauses.clusteringRange(form.chanceOfIn()));
    return "DELETE FROM t" + using(form, 0) + Clauses.where(relations);
  }

  private String whereAndIf(Form form, List<Column> written) {
    boolean onlyStatics = onlyStatics(written);
    List<String> relations = partitionRelations(form);
    relations.addAll(
        clauses.named(onlyStatics ? List.of() : table.clustering(), form.chanceOfIn()));
    List<Column> testable =
        table.values().stream().filter(column -> column.isStatic() || !onlyStatics).toList();
    return Clauses.where(relations)
        + (dice.percent(form.conditions()) ? clauses.condition(testable) : "");
  }

  private List<String> partitionRelations(Form form) {
    List<Column> key = table.partitionKey();
    return form.partition().isEmpty()
        ? clauses.named(key, form.chanceOfIn())
        : new ArrayList<>(
            IntStream.range(0, key.size())
                .mapToObj(i -> key.get(i).name() + " = " + form.partition().get(i))
                .toList());
  }

  private List<Column> keyFor(List<Column> written) {
    return onlyStatics(written) && dice.percent(70) ? table.partitionKey() : table.primaryKey();
  }

  private static boolean onlyStatics(List<Column> columns) {
    return !columns.isEmpty() && columns.stream().allMatch(Column::isStatic);
  }

  private String using(Form form, int chanceOfTtl) {
    StringJoiner using = new StringJoiner(" AND ", " USING ", "").setEmptyValue("");
    if (dice.percent(chanceOfTtl)) {
      using.add("TTL " + dice.pick("0", "10", "20", "30", "100"));
    }
    if (dice.percent(form.timestamps())) {
      using.add(timestamp());
    }
    return using.toString();
  }

  private String timestamp() {
    return "TIMESTAMP " + (dice.percent(2) ? "4000000000000000" : dice.between(1, 6));
  }

  private String assignments(Column column) {
    String name = Clauses.name(column);
    if (column.type() == NativeType.COUNTER) {
      return name + " = " + name + dice.pick(" + ", " - ") + literals.cql(NativeType.COUNTER);
    }
    if (style.conditions() > 0
        && (column.type() == NativeType.INT || column.type() == NativeType.TEXT)
        && dice.percent(10)) {
      return name + " = " + name + " + " + literals.cql(column.type());
    }
    if (!column.type().isMultiCell() || dice.percent(25)) {
      return name + " = " + literals.cqlOrNull(column.type());
    }
    return dice.repeat(1, dice.percent(15) ? 2 : 1, () -> change(column));
  }

  private String change(Column column) {
    String name = Clauses.name(column);
    CqlType type = column.type();
    if (type instanceof CqlType.UserType
        || (!(type instanceof CqlType.SetType) && dice.percent(25))) {
      Part part = part(column);
      return part.target() + " = " + literals.cqlOrNull(part.type());
    }
    if (dice.percent(25)) {
      return name
          + " = "
          + name
          + " - "
          + literals.cql(
              type instanceof CqlType.MapType map ? new CqlType.SetType(map.key(), false) : type);
    }
    return name
        + " = "
        + (type instanceof CqlType.ListType && dice.percent(35)
            ? literals.cql(type) + " + " + name
            : name + " + " + literals.cql(type));
  }

  /** An element or field that can be written by itself, or else the whole column. */
  private record Part(String target, CqlType type) {}

  private Part part(Column column) {
    String name = Clauses.name(column);
    return switch (column.type()) {
      case CqlType.ListType list when !list.frozen() ->
          new Part(name + "[" + dice.between(0, 2) + "]", list.element());
      case CqlType.Container keyed when !keyed.frozen() ->
          new Part(
              name + "[" + literals.cql(keyed.parts().getFirst()) + "]", keyed.parts().getLast());
      case CqlType.UserType user when !user.frozen() -> {
        CqlType.UserType.Field field = dice.pick(user.fields());
        yield new Part(name + "." + Words.quote(field.name()), field.type());
      }
      default -> new Part(name, column.type());
    };
  }
}
