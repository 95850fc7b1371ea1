package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files that are known to lead to Cassandra, and the subtypes that they declare. */
public final class Relevance {
  private final Set<Unit> units = new HashSet<>();
  private final Map<JavaClass, List<JavaClass>> implementations = new HashMap<>();

  /** Adds a file. False if it was there. */
  public boolean add(Unit unit) {
    if (!units.add(unit)) {
      return false;
    }
    for (JavaClass type : unit.classes()) {
      if (!type.isAbstract()) {
        for (JavaClass parent : type.lineage().subList(1, type.lineage().size())) {
          implementations.computeIfAbsent(parent, _ -> new ArrayList<>()).add(type);
        }
      }
    }
    return true;
  }

  public boolean contains(Unit unit) {
    return units.contains(unit);
  }

  /** The concrete classes in these files that extend or implement a type. */
  public List<JavaClass> implementationsOf(JavaClass type) {
    return implementations.getOrDefault(type, List.of());
  }
}
