package dev.cqlvet.javasrc.explore;

import dev.cqlvet.javasrc.eval.Traces;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.javasrc.syntax.Declaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Finds the code that uses a class without naming Cassandra: by the name of a method, together with
 * that of its class or of a supertype.
 */
final class Callers {
  /** Stands for every method of a type. */
  private static final String ANY = "";

  /**
   * How much the callers of one method are worth. Those of a long method with many of them tell
   * nothing of its statements.
   *
   * @param callers how many methods
   * @param bytes the size of their files
   */
  private record Budget(int callers, long bytes) {
    static final Budget ALL = new Budget(Integer.MAX_VALUE, Long.MAX_VALUE);

    /** The steps that all callers together may spend in the method. */
    static final int STEPS = 2500;

    static Budget of(Traces.Run run, boolean isNear) {
      int steps = Math.max(1, run.steps());
      return new Budget(steps > STEPS / 5 ? 0 : STEPS / steps, isNear ? 40_000 : 14_000);
    }

    Budget or(Budget other) {
      return new Budget(Math.max(callers, other.callers), Math.max(bytes, other.bytes));
    }
  }

  /** The methods of one name, as called on one type. */
  private record Callee(JavaClass type, String name) {}

  private static final List<String> HANDLES =
      List.of("Session", "Statement", "Template", "Operations", "Mapper", "Manager");

  private final World world;

  private final Map<Callee, Budget> wanted = new LinkedHashMap<>();

  private final Map<JavaClass, List<Unit>> users = new HashMap<>();

  Callers(World world) {
    this.world = world;
  }

  /** Asks for the users of a file's repositories, and of its methods that give out a session. */
  void wantUsersOf(Unit unit) {
    for (JavaClass type : unit.classes()) {
      if (Subclasses.isRepository(type, world)) {
        wanted.put(new Callee(type, ANY), Budget.ALL);
      }
      for (JavaMethod method : type.methods()) {
        if (handsOut(method)) {
          want(type, method, Budget.ALL);
        }
      }
    }
  }

  private static boolean handsOut(JavaMethod method) {
    return HANDLES.stream().anyMatch(method.declaration().result().name()::endsWith)
        && method.resultIn(JavaType.UNKNOWN).involvesCassandra();
  }

  /** Asks for the callers of a trace's method, if they can add to what it shows. */
  void wantCallersOf(Traces.Run run) {
    if (run.method() != null && Openness.lacksStatement(run)) {
      world.experience(run.method()).noteWrapper();
      boolean isNeeded =
          world.relevance().isCore(run.type().unit()) || Openness.takesText(run.method());
      want(run.type(), run.method(), isNeeded ? Budget.ALL : Budget.of(run, true));
    } else if (run.method() != null && Openness.lacksContext(run)) {
      boolean isNear =
          world.relevance().isCore(run.type().unit()) && Openness.dependsOnCallers(run);
      want(run.type(), run.method(), Budget.of(run, isNear));
    }
  }

  private void want(JavaClass type, JavaMethod method, Budget budget) {
    for (JavaClass each : type.lineage()) {
      if (budget.callers() > 0
          && !each.methods(method.name()).isEmpty()
          && (budget.equals(Budget.ALL) || !hasOtherBackEnd(each))) {
        wanted.merge(new Callee(each, method.name()), budget, Budget::or);
      }
    }
  }

  /** Code that is written for several stores is not Cassandra's to judge. */
  private boolean hasOtherBackEnd(JavaClass type) {
    return type.isAbstract()
        && world.codebase().mayInherit(type).stream()
            .anyMatch(it -> !world.relevance().isGateway(it) && it.mayExtend(type));
  }

  /** The files that may name a class and are not run in full already. */
  private List<Unit> usersOf(JavaClass type) {
    return users.computeIfAbsent(
        type,
        _ ->
            world.codebase().mayUse(type).stream()
                .filter(it -> !world.relevance().isCore(it))
                .toList());
  }

  /** The methods that may call those that were asked for since the last time. */
  List<Explorer.Root> find() {
    Map<Callee, List<Unit>> files = new LinkedHashMap<>();
    wanted.forEach((callee, budget) -> {
      List<Unit> found =
          usersOf(callee.type()).stream()
              .filter(it -> callee.name().equals(ANY) || it.mentions(callee.name()))
              .filter(it -> it.mentions(callee.type().simpleName()))
              .toList();
      if (found.stream().mapToLong(Unit::size).sum() <= budget.bytes()) {
        files.put(callee, found);
      }
    });
    List<Explorer.Root> roots = new ArrayList<>();
    files.forEach((callee, units) -> {
      List<Explorer.Root> callers = callersIn(units, callee);
      if (callers.size() <= Objects.requireNonNull(wanted.get(callee)).callers()) {
        roots.addAll(callers);
      }
    });
    wanted.clear();
    roots.forEach(root -> world.relevance().addCaller(root.method()));
    return roots;
  }

  private static List<Explorer.Root> callersIn(List<Unit> units, Callee callee) {
    List<Explorer.Root> roots = new ArrayList<>();
    for (Unit unit : units) {
      for (JavaClass type : unit.classes()) {
        for (JavaMethod method : type.methods()) {
          if (method.hasBody()
              && !method.initializes()
              && (callee.name().equals(ANY) || method.mentions(callee.name()))
              && (unit.equals(callee.type().unit()) || hasObjectOf(callee.type(), method))) {
            roots.add(new Explorer.Root(type, method));
          }
        }
      }
    }
    return roots;
  }

  /**
   * Whether a method names a class, or a variable or a method of its own class that has that type.
   */
  private static boolean hasObjectOf(JavaClass type, JavaMethod method) {
    String name = type.simpleName();
    if (method.mentions(name)
        || method.declaration().parameters().stream().anyMatch(it -> it.type().names(name))) {
      return true;
    }
    for (JavaClass owner = method.scope(); owner != null; owner = owner.outer()) {
      Declaration.Type written = owner.declaration();
      if (written.supertypes().stream().anyMatch(it -> it.names(name))
          || written.fields().stream()
              .anyMatch(it -> it.type().names(name) && method.mentions(it.name()))
          || written.methods().stream()
              .anyMatch(it -> it.result().names(name) && method.mentions(it.name()))) {
        return true;
      }
    }
    return false;
  }
}
