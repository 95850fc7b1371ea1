package dev.cqlvet.executor.read;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.storage.PartitionKey;
import dev.cqlvet.executor.storage.Place;
import dev.cqlvet.executor.storage.Slice;
import dev.cqlvet.executor.value.Encoding;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeSet;

/** The partitions and rows that a WHERE clause names by their keys. */
public final class KeySelection {
  /** The values that {@code =} and {@code IN} allow for the first so many columns of a key. */
  private record Prefixes(int length, List<List<Value>> values) {
    Optional<List<List<Value>>> covering(List<Column> columns) {
      return length == columns.size() ? Optional.of(values) : Optional.empty();
    }
  }

  private final Table table;
  private final List<Criterion> criteria;
  private final Prefixes ofPartition;
  private final Prefixes ofRow;

  public KeySelection(Table table, List<Criterion> criteria) {
    this.table = table;
    this.criteria = criteria;
    this.ofPartition = prefixes(table.partitionKey(), criteria);
    this.ofRow = prefixes(table.clustering(), criteria);
  }

  /** The partitions in the order of their values; empty if not the whole key is given. */
  public Optional<List<PartitionKey>> partitions() {
    // A view's key keeps the descending order that its column has in the base table.
    Comparator<List<Value>> order =
        Comparator.comparing(Place::at, Place.order(table.partitionKey()));
    return ofPartition
        .covering(table.partitionKey())
        .map(keys ->
            keys.stream()
                .sorted(order)
                .map(KeySelection::partition)
                .filter(this::hasWantedToken)
                .toList());
  }

  boolean hasEmptyPartitionKey() {
    return ofPartition.covering(table.partitionKey()).stream()
        .flatMap(List::stream)
        .anyMatch(key -> Encoding.ofKey(key).length == 0);
  }

  /** Whether the partition lies in the range of tokens, if one is given. */
  boolean hasWantedToken(PartitionKey key) {
    LiveRow row = new LiveRow(table, key, List.of(), Map.of(), OptionalLong.empty());
    return criteria.stream()
        .filter(criterion ->
            criterion.restriction() instanceof Restriction.OnToken && !endsTheRing(criterion))
        .allMatch(criterion -> criterion.test(row));
  }

  /** As an upper bound, the least token stands for the other end of the ring. */
  private static boolean endsTheRing(Criterion criterion) {
    return !criterion.operator().isLowerBound()
        && criterion.operands().getFirst().asLong() == Long.MIN_VALUE;
  }

  private static PartitionKey partition(List<Value> values) {
    int size = Encoding.ofKey(values).length;
    if (size == 0 || size > Table.MAX_KEY_BYTES) {
      throw Refusal.rejected(
          "a partition key must have from 1 to "
              + Table.MAX_KEY_BYTES
              + " bytes, and this has "
              + size);
    }
    return PartitionKey.of(values);
  }

  /** The clustering keys; empty if not the whole key is given. */
  public Optional<List<List<Value>>> rows() {
    return ofRow.covering(table.clustering());
  }

  public boolean restrictsClustering() {

    return criteria.stream()
        .anyMatch(criterion -> criterion.restriction().firstColumn().isClustering());
  }

  /** The rows that the leading clustering columns allow, in the order of storage. */
  public List<Slice> slices() {
    List<Criterion> bounds = bounds(ofRow.length());
    Comparator<Place> order = Place.order(table);
    List<Slice> found = new ArrayList<>();
    for (List<Value> prefix : ofRow.values()) {
      List<Slice> slices = List.of(Slice.startingWith(prefix));
      for (Criterion bound : bounds) {
        List<Slice> allowed = bound.operands().isEmpty() ? List.of() : beyond(prefix, bound);
        slices =
            slices.stream()
                .flatMap(slice ->
                    allowed.stream().flatMap(other -> slice.intersect(other, order).stream()))
                .toList();
      }
      found.addAll(slices);
    }
    found.sort(Comparator.comparing(Slice::from, order));
    return found;
  }

  private static Prefixes prefixes(List<Column> columns, List<Criterion> criteria) {
    Prefixes prefixes = new Prefixes(0, List.of(List.of()));
    for (Column column : columns) {
      for (Criterion criterion : criteria) {
        if (criterion.restriction().enumerates()
            && criterion.startsAt(column)
            && columns.indexOf(column) == prefixes.length()) {
          prefixes = extend(prefixes, criterion);
        }
      }
    }
    return prefixes;
  }

  private static Prefixes extend(Prefixes prefixes, Criterion criterion) {
    NavigableSet<List<Value>> longer = new TreeSet<>(ValueOrder::compareAll);
    for (List<Value> tuple : criterion.tuples()) {
      prefixes.values().forEach(prefix -> longer.add(concat(prefix, tuple)));
    }
    return new Prefixes(
        prefixes.length() + criterion.restriction().columns().size(), List.copyOf(longer));
  }

  private List<Criterion> bounds(int index) {
    return criteria.stream()
        .filter(criterion ->
            index < table.clustering().size()
                && criterion.operator().isSlice()
                && criterion.startsAt(table.clustering().get(index)))
        .toList();
  }

  /**
   * {@code (a, b) > (1, 2)} is {@code a > 1}, and {@code a = 1 AND b > 2}: a slice for each column,
   * since each may be stored in either direction.
   */
  private List<Slice> beyond(List<Value> prefix, Criterion bound) {
    List<Value> limit = concat(prefix, bound.tuples().getFirst());
    boolean inclusive = bound.operator() == Operator.LE || bound.operator() == Operator.GE;
    List<Slice> slices = new ArrayList<>();
    for (int i = prefix.size(); i < limit.size(); i++) {
      Slice around = Slice.startingWith(limit.subList(0, i));
      Slice equal = Slice.startingWith(limit.subList(0, i + 1));
      boolean withEqual = inclusive && i == limit.size() - 1;
      slices.add(
          bound.operator().isLowerBound() != table.clustering().get(i).descending()
              ? new Slice(withEqual ? equal.from() : equal.to(), around.to())
              : new Slice(around.from(), withEqual ? equal.to() : equal.from()));
    }
    return slices;
  }

  private static List<Value> concat(List<Value> first, List<Value> second) {
    List<Value> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
