package dev.cqlvet.semantics.lookup;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.NativeType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives columns their places in a primary key. */
public final class KeyLayout {
  private KeyLayout() {}

  /**
   * The columns with those of the key first. A clustering column that the order leaves out keeps
   * its direction.
   */
  public static List<Column> arrange(
      List<Column> columns, Definition.PrimaryKey key, List<Statement.Ordering> order) {
    Map<String, Column> rest = new LinkedHashMap<>();
    columns.forEach(column -> rest.put(column.name(), column));
    List<Column> arranged = new ArrayList<>();
    for (Name name : key.partition()) {
      Column column = take(name, rest, arranged);
      arranged.add(
          new Column(
              column.name(),
              column.type(),
              Column.Role.PARTITION_KEY,
              column.descending(),
              column.mask()));
    }
    for (Name name : key.clustering()) {
      Column column = take(name, rest, arranged);
      boolean descending =
          order.stream()
              .filter(item -> item.column().value().equals(name.value()))
              .map(Statement.Ordering::descending)
              .findFirst()
              .orElse(column.descending());
      arranged.add(
          new Column(
              column.name(), column.type(), Column.Role.CLUSTERING, descending, column.mask()));
    }
    arranged.addAll(rest.values());
    return arranged;
  }

  /** Checks that CLUSTERING ORDER BY follows the clustering columns from the first. */
  public static void checkOrder(Definition.PrimaryKey key, List<Statement.Ordering> order) {
    List<String> clustering = key.clustering().stream().map(Name::value).toList();
    for (int i = 0; i < order.size() && !order.get(i).column().hasHole(); i++) {
      if (clustering.indexOf(order.get(i).column().value()) != i) {
        throw invalid(
            order.get(i).range(),
            "CLUSTERING ORDER must follow the clustering columns from the first",
            clustering.isEmpty()
                ? "this key has none: remove the clause"
                : "those are " + Refusal.names(clustering));
      }
    }
  }

  private static Column take(Name name, Map<String, Column> rest, List<Column> taken) {
    Column column = rest.remove(name.value());
    if (column == null) {
      throw taken.stream().anyMatch(other -> other.name().equals(name.value()))
          ? invalid(
              name.range(), name(name) + " is in the primary key twice", "name each column once")
          : Refusal.unknown(
              name,
              "the primary key names " + name(name) + ", which is not one of the columns",
              rest.keySet());
    }
    if (column.type().isMultiCell()) {
      throw invalid(
          name.range(),
          name(name) + " is not frozen, so it cannot be in the primary key",
          "declare it as frozen<" + column.type() + ">");
    }
    if (column.type() == NativeType.COUNTER || column.type().isUnordered()) {
      throw invalid(
          name.range(),
          name(name) + " is of type " + column.type() + ", which cannot be in a primary key",
          "counters and durations cannot be ordered: use a bigint");
    }
    if (column.isStatic()) {
      throw invalid(
          name.range(),
          name(name) + " is static, so it cannot be in the primary key",
          "remove STATIC, or take it out of the key");
    }
    return column;
  }
}
