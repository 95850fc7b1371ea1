package dev.cqlvet.executor.storage;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** The deleted ranges of a partition. Where they overlap, the latest deletion counts. */
final class RangeTombstones {
  /** The time of deletion from each gap on, until the next. */
  private final NavigableMap<Place, Long> steps;

  RangeTombstones(Comparator<Place> order) {
    steps = new TreeMap<>(order);
  }

  void add(Slice slice, long timestamp) {
    steps.put(slice.to(), deletedAt(slice.to()));
    steps.put(slice.from(), deletedAt(slice.from()));
    NavigableMap<Place, Long> covered = steps.subMap(slice.from(), true, slice.to(), false);
    covered.replaceAll((_, earlier) -> Math.max(earlier, timestamp));
    joinEqualSteps(covered);
  }

  /** Without this, a queue that deletes all before its head would cost more with every deletion. */
  private static void joinEqualSteps(NavigableMap<Place, Long> covered) {
    long previous = Cell.NEVER;
    for (Iterator<Long> times = covered.values().iterator(); times.hasNext(); ) {
      long time = times.next();
      if (time == previous) {
        times.remove();
      }
      previous = time;
    }
  }

  long deletedAt(Place place) {
    Map.Entry<Place, Long> step = steps.floorEntry(place);
    return step == null ? Cell.NEVER : step.getValue();
  }

  /** Visits each deleted range with its timestamp, in order. They do not overlap. */
  void forEach(BiConsumer<Slice, Long> action) {
    steps.forEach((from, timestamp) -> {
      if (timestamp != Cell.NEVER) {
        action.accept(new Slice(from, requireNonNull(steps.higherKey(from))), timestamp);
      }
    });
  }

  void backdate(long timestamp) {
    steps.replaceAll((_, time) -> Math.min(time, timestamp));
  }
}
