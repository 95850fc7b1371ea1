package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes to one table by their constant keys, so that a long script is not compared pair by pair.
 */
public final class RowIndex {
  private final List<WriteRun> all;
  private final List<WriteRun> open = new ArrayList<>();
  private final Map<List<String>, List<WriteRun>> byPrefix = new HashMap<>();
  private final Map<List<String>, List<WriteRun>> byKey = new HashMap<>();

  public RowIndex(List<WriteRun> writes) {
    all = writes;
    for (WriteRun write : writes) {
      List<String> key = constantKey(write);
      (key.isEmpty() ? open : byKey.computeIfAbsent(key, _ -> new ArrayList<>())).add(write);
      for (int length = 1; length < key.size(); length++) {
        byPrefix.computeIfAbsent(key.subList(0, length), _ -> new ArrayList<>()).add(write);
      }
    }
  }

  /** The writes that may share a row with a run. */
  public Stream<WriteRun> near(Run run) {
    List<String> key = constantKey(run);
    List<List<WriteRun>> groups = new ArrayList<>();
    for (int length = key.size(); length > 0; length--) {
      groups.add(byKey.getOrDefault(key.subList(0, length), List.of()));
    }
    groups.add(byPrefix.getOrDefault(key, List.of()));
    groups.add(key.isEmpty() ? all : open);
    return groups.stream().flatMap(List::stream).filter(run::mayShareRowWith);
  }

  /** The constants with which the key starts. */
  private static List<String> constantKey(Run run) {
    return run.usage().primaryKey().stream()
        .map(column -> run.key(column).flatMap(argument -> spelled(argument.value())))
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow)
        .toList();
  }

  private static Optional<String> spelled(Value value) {
    return value instanceof Value.Constant constant
        ? Optional.of(constant.value().toString())
        : Text.constantOf(value);
  }
}
