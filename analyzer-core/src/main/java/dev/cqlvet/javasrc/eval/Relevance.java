package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.project.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The code that is known to lead to Cassandra. */
public final class Relevance {
  private final Set<Unit> core = new HashSet<>();
  private final Set<Unit> gateways = new HashSet<>();
  private final Set<JavaMethod> callers = new HashSet<>();
  private final Set<JavaClass> known = new HashSet<>();
  private final Map<JavaClass, List<JavaClass>> implementations = new HashMap<>();

  /** Adds a file that works with a driver itself. False if it was there. */
  public boolean addCore(Unit unit) {
    unit.classes().forEach(this::add);
    return core.add(unit);
  }

  /** Adds a file whose classes are worth knowing, though nothing in it is run on its own. */
  public void addGateway(Unit unit) {
    gateways.add(unit);
  }

  /** Adds a method of another file, which may call one that leads to Cassandra. */
  public void addCaller(JavaMethod method) {
    callers.add(method);
    add(method.scope());
  }

  private void add(JavaClass type) {
    if (known.add(type)) {
      for (JavaClass each : type.lineage()) {
        gateways.add(each.unit());
        if (!each.equals(type) && !type.isAbstract()) {
          implementations.computeIfAbsent(each, _ -> new ArrayList<>()).add(type);
        }
      }
    }
  }

  public boolean isCore(Unit unit) {
    return core.contains(unit);
  }

  boolean isCaller(JavaMethod method) {
    return callers.contains(method);
  }

  /** Whether a file declares a class that leads to Cassandra, or a supertype of one. */
  public boolean isGateway(Unit unit) {
    return gateways.contains(unit);
  }

  /** The concrete classes that lead to Cassandra and extend or implement a type. */
  public List<JavaClass> implementationsOf(JavaClass type) {
    return implementations.getOrDefault(type, List.of());
  }
}
