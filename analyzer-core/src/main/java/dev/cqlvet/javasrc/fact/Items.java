package dev.cqlvet.javasrc.fact;

import java.util.ArrayList;
import java.util.List;

/**
 * An array, collection or stream, with the members that were seen.
 *
 * @param type of the whole
 * @param items in order; the entries of a map are {@link Value.Instance}s with a key and a value
 */
public record Items(JavaType type, List<Item> items) implements Value {
  /** One member, or as many as a loop adds. */
  public record Item(Value value, When when) implements When.Limited<Item> {
    @Override
    public Item only(When other) {
      return new Item(value, other);
    }
  }

  public static Items of(JavaType type, List<? extends Value> values) {
    List<Item> items = new ArrayList<>();
    for (Value value : values) {
      items.add(new Item(value, When.ALWAYS));
    }
    return new Items(type, items);
  }

  /** Whether it holds exactly these members, each once. */
  public boolean isExact() {
    for (Item item : items) {
      if (!item.when().isAlways()) {
        return false;
      }
    }
    return true;
  }

  /** The same members, each there only where a test holds. */
  public Items onlyIf(Guard test) {
    When maybe = new When(List.of(test), List.of());
    return new Items(type, items.stream().map(item -> item.only(item.when().and(maybe))).toList());
  }

  public Items as(JavaType other) {
    return new Items(other, items);
  }

  @Override
  public List<Value> parts() {
    List<Value> values = new ArrayList<>(items.size());
    for (Item item : items) {
      values.add(item.value());
    }
    return values;
  }
}
