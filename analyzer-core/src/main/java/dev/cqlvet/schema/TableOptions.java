package dev.cqlvet.schema;

import dev.cqlvet.source.MappedText;
import java.util.Collections;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A table's options by name. Those that are maps are kept apart from those that are single values.
 */
public record TableOptions(
    SortedMap<String, String> values,
    SortedMap<String, SortedMap<String, String>> maps,
    boolean compactStorage) {
  /** The longest TTL that the server takes, in seconds: 20 years. */
  public static final int MAX_TTL = 630_720_000;

  public static final TableOptions NONE =
      new TableOptions(Collections.emptySortedMap(), Collections.emptySortedMap(), false);

  /** The {@code default_time_to_live} in seconds: 0 if not set, and empty if it is a hole. */
  public OptionalInt defaultTtl() {
    String written = values.getOrDefault("default_time_to_live", "0");
    return MappedText.hasHole(written)
        ? OptionalInt.empty()
        : OptionalInt.of(Integer.parseInt(written));
  }

  /** The class of the compaction strategy as it was written, if one was. */
  public Optional<String> compactionClass() {
    return Optional.ofNullable(maps.get("compaction")).map(map -> map.get("class"));
  }

  public TableOptions withCompactStorage(boolean changed) {
    return new TableOptions(values, maps, changed);
  }

  public TableOptions with(String name, String value) {
    SortedMap<String, String> changed = new TreeMap<>(values);
    changed.put(name, value);
    return new TableOptions(Collections.unmodifiableSortedMap(changed), maps, compactStorage);
  }

  public TableOptions with(String name, SortedMap<String, String> map) {
    SortedMap<String, SortedMap<String, String>> changed = new TreeMap<>(maps);
    changed.put(name, map);
    return new TableOptions(values, Collections.unmodifiableSortedMap(changed), compactStorage);
  }
}
