package dev.cqlvet.executor.storage;

import dev.cqlvet.executor.value.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The rows between two gaps, in the order of storage. */
public record Slice(Place from, Place to) {
  public static final Slice ALL = startingWith(List.of());

  public static Slice startingWith(List<Value> prefix) {
    return new Slice(Place.before(prefix), Place.after(prefix));
  }

  /** What lies in both; empty if they do not overlap. */
  public Optional<Slice> intersect(Slice other, Comparator<Place> order) {
    Place start = order.compare(from, other.from) > 0 ? from : other.from;
    Place end = order.compare(to, other.to) < 0 ? to : other.to;
    return order.compare(start, end) < 0 ? Optional.of(new Slice(start, end)) : Optional.empty();
  }
}
