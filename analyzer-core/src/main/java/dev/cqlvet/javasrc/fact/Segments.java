package dev.cqlvet.javasrc.fact;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * An immutable list that shares its storage with the one that it extends, so that the steps of a
 * long chain of appends do not each keep a copy. Extend it on one thread at a time.
 */
final class Segments extends AbstractList<Text.Segment> implements RandomAccess {
  private final List<Text.Segment> storage;
  private final int size;

  private Segments(List<Text.Segment> storage) {
    this.storage = storage;
    this.size = storage.size();
  }

  /** The segments of some texts in a row. */
  static List<Text.Segment> of(List<Text> texts) {
    if (!texts.isEmpty()
        && texts.getFirst().segments() instanceof Segments start
        && start.size == start.storage.size()) {
      return extend(start.storage, texts.subList(1, texts.size()));
    }
    return extend(new ArrayList<>(), texts);
  }

  private static Segments extend(List<Text.Segment> storage, List<Text> texts) {
    for (Text text : texts) {
      storage.addAll(text.segments());
    }
    return new Segments(storage);
  }

  @Override
  public Text.Segment get(int index) {
    return storage.get(Objects.checkIndex(index, size));
  }

  @Override
  public int size() {
    return size;
  }
}
