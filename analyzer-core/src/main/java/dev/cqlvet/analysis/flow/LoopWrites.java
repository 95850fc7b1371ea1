package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Value;
import java.util.List;
import java.util.Optional;

/** What a loop does by adding one write to a batch in each pass. */
public final class LoopWrites {

  private LoopWrites() {}

  /** Whether it is added with a new value each time, and never a new key. */
  public static boolean repeatsOneCell(WriteRun write) {
    List<String> key = write.usage().primaryKey();
    return write.table().hasKnownKey()
        && write.timestamp().isEmpty()
        && key.stream()
            .allMatch(column ->
                write.key(column).filter(given -> Origins.isSteady(given.value())).isPresent())
        && varying(write).isPresent();
  }

  /** The loops within which a write is added to a driver's batch. */
  public static List<Loop> loopsAdding(WriteRun write) {
    return write.member().map(added -> added.when().loops()).orElse(List.of());
  }

  /** The first column whose value comes from the loop. */
  public static Optional<String> varying(WriteRun write) {
    List<Loop> loops = loopsAdding(write);
    return write.liveColumns().stream()
        .filter(column ->
            write.assigned(column).stream()
                .anyMatch(given ->
                    loops.stream()
                        .map(Loop::variable)
                        .anyMatch(each ->
                            each instanceof Value.Element
                                && Origins.contains(given.value(), each))))
        .findFirst();
  }
}
