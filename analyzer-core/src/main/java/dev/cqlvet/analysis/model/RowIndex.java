package dev.cqlvet.analysis.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Some runs on one table, by the row that they name. A script may write very many rows, each by its
 * literal key, and comparing each run with all the others would take too long.
 */
public final class RowIndex<R extends Run> {
  private final List<R> all;
  private final List<R> open = new ArrayList<>();
  private final Map<List<String>, List<R>> byKey = new HashMap<>();

  public RowIndex(Stream<R> runs) {
    all = runs.toList();
    for (R run : all) {
      constantKey(run)
          .map(key -> byKey.computeIfAbsent(key, _ -> new ArrayList<>()))
          .orElse(open)
          .add(run);
    }
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  /** The runs that may be on the same row as this one. */
  public Stream<R> sharingRowWith(Run run) {
    if (all.isEmpty()) {
      return Stream.empty();
    }
    return constantKey(run)
        .map(key -> Stream.concat(byKey.getOrDefault(key, List.of()).stream(), open.stream()))
        .orElseGet(all::stream)
        .filter(run::mayShareRowWith);
  }

  private static Optional<List<String>> constantKey(Run run) {
    List<String> key = new ArrayList<>();
    for (String column : run.usage().primaryKey()) {
      Optional<String> constant = run.constantKey(column);
      if (constant.isEmpty()) {
        return Optional.empty();
      }
      key.add(constant.get());
    }
    return Optional.of(key);
  }
}
