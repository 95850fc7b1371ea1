package dev.cqlvet.conformance.history;

import static java.util.stream.Collectors.joining;

import dev.cqlvet.executor.script.Directive;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import java.util.List;
import java.util.function.Supplier;

/** Makes up queries. */
final class Reads {
  private final Dice dice;
  private final Table table;
  private final String from;
  private final Clauses clauses;
  private final Selectors selectors;

  Reads(Clauses clauses) {
    this.dice = clauses.dice();
    this.table = clauses.table();
    this.from = " FROM " + table.name();
    this.clauses = clauses;
    this.selectors = new Selectors(dice, clauses.literals());
  }

  String next() {
    return switch (dice.between(1, 12)) {
      case 1, 2 -> everything();
      case 3, 4, 5, 6 -> byKey();
      case 7, 8 -> filtered();
      case 9 -> distinct();
      case 10 -> "SELECT " + plain() + from + Clauses.where(tokenRange()) + limits();
      default -> aggregated();
    };
  }

  /** Every cell with its TTL and write time. */
  String everything() {
    return table.values().stream()
        .map(Clauses::name)
        .map(name -> ", " + name + ", TTL(" + name + "), WRITETIME(" + name + ")")
        .collect(joining("", "SELECT " + Clauses.names(table.primaryKey()), from));
  }

  private String byKey() {
    List<String> relations = clauses.named(table.partitionKey(), 25);

    String order = table.clustering().isEmpty() || dice.percent(60) ? "" : order();
    boolean unpaged = !order.isEmpty() && dice.percent(80);
    relations.addAll(
        (order.isEmpty() || unpaged) && dice.percent(70) ? clauses.clusteringRange(20) : List.of());
    String paging =
        unpaged
            ? new Directive.PageSize(0).comment() + "\n"
            : dice.maybe(8, new Directive.PageSize(2).comment() + "\n");
    return paging
        + "SELECT "
        + (unpaged ? selection() : plain())
        + from
        + Clauses.where(relations)
        + order
        + limits();
  }

  private String order() {
    boolean reversed = dice.percent(70);
    return table.clustering().stream()
        .limit(dice.between(1, 3))
        .map(column -> column.name() + (column.descending() != reversed ? " DESC" : " ASC"))
        .collect(joining(", ", " ORDER BY ", ""));
  }

  private String filtered() {
    boolean byKey = dice.percent(30);
    List<String> relations = clauses.named(byKey ? table.partitionKey() : List.of(), 25);
    // The server would let the dead elements of a static collection match.
    List<Column> free =
        table.columns().stream()
            .filter(column ->
                !(byKey && column.isPartitionKey())
                    && !(column.isStatic() && column.type().isMultiCell()))
            .toList();
    dice.some(free, 2).forEach(column -> relations.add(clauses.filter(column)));
    return "SELECT " + plain() + from + Clauses.where(relations) + limits() + " ALLOW FILTERING";
  }

  private String distinct() {
    List<Column> columns =
        table.columns().stream()
            .filter(column -> column.isPartitionKey() || (column.isStatic() && dice.percent(70)))
            .toList();
    return "SELECT DISTINCT " + Clauses.names(columns) + from + Clauses.where(someKeys()) + limit();
  }

  private String aggregated() {
    List<Column> groups =
        table
            .primaryKey()
            .subList(
                0,
                dice.percent(45)
                    ? 0
                    : dice.between(table.partitionKey().size(), table.primaryKey().size()));
    String list =
        dice.repeat(
            1,
            3,
            () ->
                dice.percent(75)
                    ? selectors.aggregate(dice.pick(table.columns()))
                    : selectors.of(dice.pick(table.columns())));
    return "SELECT "
        + list
        + from
        + Clauses.where(someKeys())
        + (groups.isEmpty() ? limit() : " GROUP BY " + Clauses.names(groups) + limits());
  }

  private List<String> someKeys() {
    return clauses.named(dice.percent(50) ? table.partitionKey() : List.of(), 50);
  }

  private List<String> tokenRange() {
    String token = "token(" + Clauses.names(table.partitionKey()) + ")";
    Supplier<String> bound =
        () ->
            dice.percent(30)
                ? "0"
                : table.partitionKey().stream()
                    .map(column -> clauses.literals().notEmpty(column.type()))
                    .collect(joining(", ", "token(", ")"));
    return dice.some(List.of(dice.pick(" > ", " >= "), dice.pick(" < ", " <= ")), 2).stream()
        .map(operator -> token + operator + bound.get())
        .toList();
  }

  private String plain() {
    return dice.percent(5) ? "JSON *" : selection();
  }

  private String selection() {
    if (dice.percent(40)) {
      return "*";
    }
    return dice.some(table.columns(), 4).stream().map(selectors::of).collect(joining(", "))
        + dice.maybe(
            10,
            ", token("
                + Clauses.names(table.partitionKey())
                + ")"
                + dice.maybe(50, " AS \"Token\""));
  }

  private String limits() {
    return dice.maybe(15, " PER PARTITION LIMIT " + dice.between(1, 2)) + limit();
  }

  private String limit() {
    return dice.maybe(20, " LIMIT " + dice.between(1, 4));
  }
}
