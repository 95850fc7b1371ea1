package dev.cqlvet.executor.read;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.executor.function.Similarity;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.value.Encoding;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Index;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Scalar;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a table's indexes change in an answer. Most find just the rows that filtering would. */
record Indexes(Table table) {
  /** Up to here, a search of the index's graph meets every vector. */
  private static final int MAX_EXACT_NEIGHBOURS = 16;

  private static final int MAX_SAI_TERM = 8 * 1024;

  /** How a test compares values: an index may have been told to overlook case or Unicode forms. */
  Comparator<Value> order(Criterion criterion) {
    Comparator<Value> order = ValueOrder::compare;
    for (Index index : on(criterion.restriction().columns())) {
      if (index.kind() == Index.Kind.SASI
          || index.kind() == Index.Kind.CUSTOM
          || isOn(index, "ascii", "true")) {
        throw Refusal.notModelled(
            "queries through SASI, a custom index, or an index that folds text to ASCII");
      }
      if (serves(index, criterion)) {
        criterion.operands().forEach(operand -> requireIndexable(operand, index));
      }
      if (!index.options().isEmpty() && serves(index, criterion)) {
        order = Comparator.comparing(value -> analysed(value, index), ValueOrder::compare);
      }
    }
    return order;
  }

  /** The rows that have a vector in the column, the nearest first. */
  List<LiveRow> nearest(Stream<LiveRow> rows, Column column, Value target) {
    Similarity similarity = Similarity.of(on(List.of(column)).getFirst());
    similarity.requireIndexable(target);
    NavigableMap<Float, LiveRow> ranked = new TreeMap<>();
    rows.forEach(row -> {
      Value vector = row.value(column);
      if (vector != null
          && (ranked.put(similarity.between(vector, target), row) != null
              || ranked.size() > MAX_EXACT_NEIGHBOURS)) {
        throw Refusal.notModelled(
            "ANN OF among equally near vectors, or among more than " + MAX_EXACT_NEIGHBOURS);
      }
    });
    return List.copyOf(ranked.descendingMap().values());
  }

  /** Whether a storage-attached index covers one of the columns. */
  boolean hasSai(List<Column> columns) {
    return on(columns).stream().anyMatch(index -> index.kind() == Index.Kind.SAI);
  }

  private List<Index> on(List<Column> columns) {
    return table.indexes().stream()
        .filter(index -> columns.stream().anyMatch(column -> index.covers(column.name())))
        .toList();
  }

  private static boolean serves(Index index, Criterion criterion) {
    return switch (index.targets().getFirst().part()) {
      case KEYS -> criterion.operator() == Operator.CONTAINS_KEY;
      case VALUES -> criterion.operator() == Operator.CONTAINS;
      default -> criterion.operator() == Operator.EQ;
    };
  }

  private static void requireIndexable(Value operand, Index index) {
    int size = Encoding.of(operand).length;
    if (index.kind() == Index.Kind.SAI && size > MAX_SAI_TERM) {
      throw Refusal.notModelled("a search for a value that is too long for its index");
    }
    if (size > Table.MAX_KEY_BYTES) {
      throw Refusal.rejected("an index cannot be searched for a value of " + size + " bytes");
    }
  }

  private static Value analysed(Value value, Index index) {
    if (!(value instanceof Value.Atom(_, Scalar.Text(String text)))) {
      return value;
    }
    String folded = isOn(index, "case_sensitive", "false") ? text.toLowerCase(Locale.ROOT) : text;
    return Value.Atom.text(
        isOn(index, "normalize", "true")
            ? Normalizer.normalize(folded, Normalizer.Form.NFC)
            : folded);
  }

  private static boolean isOn(Index index, String option, String setting) {
    return setting.equalsIgnoreCase(index.options().get(option));
  }
}
