package dev.cqlvet.javasrc.explore;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.project.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executor;

/**
 * Finds the code that uses a class without naming Cassandra: by the name of a method, together with
 * that of its class or of a supertype.
 */
final class Callers {
  /** Stands for every method of a type. */
  private static final String ANY = "";

  /** A method that more files call is a general facility, and its callers tell nothing of it. */
  private static final int MAX_FILES = 12;

  private static final List<String> HANDLES =
      List.of("Session", "Statement", "Template", "Operations", "Mapper", "Manager");

  private final World world;
  private final Executor threads;

  /** The methods whose callers send statements that are otherwise not seen at all. */
  private final Map<JavaClass, Set<String>> needed = new LinkedHashMap<>();

  /** The methods whose callers may loop, retry or read. */
  private final Map<JavaClass, Set<String>> wanted = new LinkedHashMap<>();

  Callers(World world, Executor threads) {
    this.world = world;
    this.threads = threads;
  }

  /** Asks for the users of a file's repositories, and of its methods that give out a session. */
  void wantUsersOf(Unit unit) {
    for (JavaClass type : unit.classes()) {
      if (Subclasses.isRepository(type, world)) {
        needed.computeIfAbsent(type, _ -> new LinkedHashSet<>()).add(ANY);
      }
      for (JavaMethod method : type.methods()) {
        if (handsOut(method)) {
          add(needed, type, method);
        }
      }
    }
  }

  private static boolean handsOut(JavaMethod method) {
    return HANDLES.stream().anyMatch(method.declaration().result().name()::endsWith)
        && Library.involvesCassandra(method.resultIn(JavaType.UNKNOWN));
  }

  /** Asks for the callers of a trace's method, if they can add to what it shows. */
  void wantCallersOf(World.Run run) {
    if (run.method() != null && Openness.lacksStatement(run.trace())) {
      add(needed, run.type(), run.method());
    } else if (run.method() != null && Openness.lacksContext(run.trace())) {
      add(wanted, run.type(), run.method());
    }
  }

  private static void add(Map<JavaClass, Set<String>> names, JavaClass type, JavaMethod method) {
    for (JavaClass each : type.lineage()) {
      if (!each.methods(method.name()).isEmpty()) {
        names.computeIfAbsent(each, _ -> new LinkedHashSet<>()).add(method.name());
      }
    }
  }

  /** The methods that may call those that were asked for since the last time. */
  List<Explorer.Root> find() {
    Map<Unit, Set<String>> candidates = new TreeMap<>(Comparator.comparing(Unit::path));
    needed.forEach((type, names) -> collect(type, names, Integer.MAX_VALUE, candidates));
    wanted.forEach((type, names) -> {
      if (!hasOtherBackEnd(type)) {
        collect(type, names, MAX_FILES, candidates);
      }
    });
    needed.clear();
    wanted.clear();
    candidates.keySet().forEach(unit -> threads.execute(unit::classes));
    List<Explorer.Root> roots = new ArrayList<>();
    candidates.forEach((unit, names) -> unit.classes().forEach(it -> addRoots(it, names, roots)));
    return roots;
  }

  /** Code that is written for several stores is not Cassandra's to judge. */
  private boolean hasOtherBackEnd(JavaClass type) {
    return type.isAbstract()
        && world.codebase().mayUse(type).stream()
            .anyMatch(user -> !world.relevance().isGateway(user) && user.mayExtend(type));
  }

  private void collect(JavaClass type, Set<String> names, int limit, Map<Unit, Set<String>> found) {
    List<Unit> users = new ArrayList<>(world.codebase().mayUse(type));
    users.removeIf(user -> world.relevance().isCore(user) || !user.mentions(type.simpleName()));
    for (String name : names) {
      List<Unit> callers =
          users.stream().filter(it -> name.equals(ANY) || it.mentions(name)).toList();
      for (Unit caller : callers.size() <= limit ? callers : List.<Unit>of()) {
        found.computeIfAbsent(caller, _ -> new LinkedHashSet<>()).add(name);
      }
    }
  }

  /** The methods that mention one of the names, and those of their class that mention them. */
  private void addRoots(JavaClass type, Set<String> names, List<Explorer.Root> roots) {
    List<JavaMethod> rest = new ArrayList<>(type.methods());
    rest.removeIf(method -> method.initializes() || !method.hasBody());
    Deque<String> pending = new ArrayDeque<>(names);
    while (!pending.isEmpty()) {
      String name = pending.poll();
      for (JavaMethod method : List.copyOf(rest)) {
        if (name.equals(ANY) || method.mentions(name)) {
          rest.remove(method);
          pending.add(method.name());
          world.relevance().addCaller(method);
          roots.add(new Explorer.Root(type, method));
        }
      }
    }
  }
}
