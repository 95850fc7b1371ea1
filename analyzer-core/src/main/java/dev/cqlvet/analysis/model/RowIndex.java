package dev.cqlvet.analysis.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Some runs on one table, by the constants with which their keys start. A script may write very
 * many rows, each by its literal key, and comparing each run with all the others would take too
 * long.
 */
public final class RowIndex<R extends Run> {
  /** Scripts may write one row or partition very often, and the first writes show its shape. */
  private static final int MOST_OF_SCRIPTS = 100;

  private final Map<List<String>, List<R>> byKey = new HashMap<>();
  private final Map<List<String>, List<R>> byShorterKey = new HashMap<>();

  public RowIndex(Stream<R> runs) {
    runs.forEachOrdered(this::add);
  }

  public boolean isEmpty() {
    return byKey.isEmpty();
  }

  /** The runs that may be on the same row as this one, those with the same constants first. */
  public Stream<R> sharingRowWith(Run run) {
    if (isEmpty()) {
      return Stream.empty();
    }
    List<String> key = constantStart(run);
    Stream<R> near = Stream.empty();
    for (int length = key.size(); length >= 0; length--) {
      near = Stream.concat(near, byKey.getOrDefault(key.subList(0, length), List.of()).stream());
    }
    return Stream.concat(near, byShorterKey.getOrDefault(key, List.of()).stream())
        .filter(run::mayShareRowWith);
  }

  private void add(R run) {
    List<String> key = constantStart(run);
    add(run, byKey.computeIfAbsent(key, _ -> new ArrayList<>()));
    for (int length = 0; length < key.size(); length++) {
      add(run, byShorterKey.computeIfAbsent(key.subList(0, length), _ -> new ArrayList<>()));
    }
  }

  private void add(R run, List<R> alike) {
    if (run.java().isPresent() || alike.size() < MOST_OF_SCRIPTS) {
      alike.add(run);
    }
  }

  private static List<String> constantStart(Run run) {
    return run.usage().primaryKey().stream()
        .map(run::constantKey)
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow)
        .toList();
  }
}
