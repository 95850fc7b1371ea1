package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The objects that traces have built around statements, whose methods may send them later. */
final class Instances {
  private static final int MAX_PER_CLASS = 16;

  /** By class, and by the place that builds them: every trace that passes it makes another. */
  private final Map<JavaClass, Map<Span, Ref>> objects = new HashMap<>();

  void add(Ref object) {
    Map<Span, Ref> known =
        objects.computeIfAbsent(Objects.requireNonNull(object.declaration()), _ -> new TreeMap<>());
    if (known.size() < MAX_PER_CLASS) {
      known.computeIfAbsent(Objects.requireNonNull(object.birth), _ -> object.snapshot());
    }
  }

  List<Ref> of(JavaClass type) {
    return List.copyOf(objects.getOrDefault(type, Map.of()).values());
  }
}
