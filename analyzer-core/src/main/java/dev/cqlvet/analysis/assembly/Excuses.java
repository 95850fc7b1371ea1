package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.semantics.Verdict;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Why a refusal is not the statement's own defect: what it lacks is created in another file, or by
 * DDL that was refused itself. A sequence is given by its number; Java's statements are in none.
 */
final class Excuses {
  private final Map<Thing, Set<Optional<Integer>>> creators = new HashMap<>();
  private final IdentityHashMap<Source, Setbacks> above = new IdentityHashMap<>();
  private final Map<Optional<Integer>, Setbacks> atEnd = new HashMap<>();

  void noteCreations(List<Source> definitions, Optional<Integer> sequence) {
    for (Source source : definitions) {
      Thing.createdBy(source)
          .ifPresent(thing -> creators.computeIfAbsent(thing, _ -> new HashSet<>()).add(sequence));
    }
  }

  void noteAbove(Source statement, Setbacks setbacks) {
    if (!setbacks.isEmpty()) {
      above.put(statement, setbacks);
    }
  }

  void noteEnd(int sequence, Setbacks setbacks) {
    if (!setbacks.isEmpty()) {
      atEnd.put(Optional.of(sequence), setbacks);
    }
  }

  /** A statement sees its own sequence as far as it has run, and the others as they end. */
  boolean followsSetback(Source source, Verdict.Rejected why, Optional<Integer> sequence) {
    return above.getOrDefault(source, Setbacks.NONE).explains(source, why)
        || atEnd.entrySet().stream()
            .anyMatch(
                end -> !end.getKey().equals(sequence) && end.getValue().explains(source, why));
  }

  boolean isCreatedElsewhere(Source source, Verdict.Rejected why, Optional<Integer> sequence) {
    return Missing.of(source, why).stream()
        .flatMap(Missing::remedies)
        .flatMap(thing -> creators.getOrDefault(thing, Set.of()).stream())
        .anyMatch(creator -> !creator.equals(sequence));
  }
}
