package dev.cqlvet.javasrc.explore;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.javasrc.syntax.Declaration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;

/**
 * Finds the code that uses a class without naming Cassandra: by the name of a method, together with
 * that of its class or of a supertype.
 */
final class Callers {
  private final World world;

  Callers(World world) {
    this.world = world;
  }

  /** The files that extend a class of this file, and so may use its session or fill its blanks. */
  List<Unit> subclassesOf(Unit unit) {
    List<Unit> found = new ArrayList<>();
    for (JavaClass type : unit.classes()) {
      if (type.is(Declaration.Modifier.FINAL)
          || type.is(Declaration.Modifier.PRIVATE)
          || !isBase(type)) {
        continue;
      }
      for (Unit user : world.codebase().mayUse(type)) {
        if (!world.relevance().contains(user) && mayExtend(user, type) && extendsIt(user, type)) {
          found.add(user);
        }
      }
    }
    return found;
  }

  private static boolean isBase(JavaClass type) {
    return type.kind() == Declaration.Kind.CLASS
        ? type.isAbstract()
            || type.fields().stream()
                .anyMatch(field ->
                    !field.is(Declaration.Modifier.PRIVATE)
                        && Library.involvesCassandra(field.type()))
        : isRepository(type);
  }

  /** An interface whose methods a library both declares and implements. */
  private static boolean isRepository(JavaClass type) {
    return type.kind() == Declaration.Kind.INTERFACE
        && type.supertypes().stream()
            .anyMatch(each -> each.name().startsWith("org.springframework.data."));
  }

  private static boolean mayExtend(Unit user, JavaClass type) {
    return Pattern.compile("extends\\s+(\\w+\\.)*" + Pattern.quote(type.simpleName()) + "\\b")
        .matcher(user.source().text())
        .find();
  }

  private static boolean extendsIt(Unit user, JavaClass type) {
    return user.classes().stream().anyMatch(each -> each.lineage().contains(type));
  }

  /**
   * The methods that may call those whose traces are open to more knowledge.
   *
   * @param units files whose methods hand out the driver's objects, or that declare repositories
   * @param runs the traces of the last level
   * @param threads that parse the callers' files
   */
  List<Explorer.Root> of(List<Unit> units, List<World.Run> runs, Executor threads) {
    Map<JavaClass, Set<String>> wanted = new LinkedHashMap<>();
    for (Unit unit : units) {
      for (JavaClass type : unit.classes()) {
        if (isRepository(type)) {
          wanted.computeIfAbsent(type, _ -> new LinkedHashSet<>()).add(ANY);
        }
        for (JavaMethod method : type.methods()) {
          if (Library.involvesCassandra(method.resultIn(JavaType.UNKNOWN)) && handsOut(method)) {
            want(wanted, type, method);
          }
        }
      }
    }
    for (World.Run run : runs) {
      if (run.method() != null && Openness.of(run.trace())) {
        want(wanted, run.type(), run.method());
      }
    }
    return find(wanted, threads);
  }

  private static final String ANY = "";

  private static boolean handsOut(JavaMethod method) {
    String result = method.declaration().result().name();
    return result.matches(".*(Session|Statement|Template|Operations|Mapper|Manager)");
  }

  private static void want(Map<JavaClass, Set<String>> wanted, JavaClass type, JavaMethod method) {
    if (!method.is(Declaration.Modifier.PRIVATE)) {
      for (JavaClass each : type.lineage()) {
        if (!each.methods(method.name()).isEmpty()) {
          wanted.computeIfAbsent(each, _ -> new LinkedHashSet<>()).add(method.name());
        }
      }
    }
  }

  private List<Explorer.Root> find(Map<JavaClass, Set<String>> wanted, Executor threads) {
    Map<Unit, Set<String>> candidates = new TreeMap<>(Comparator.comparing(Unit::path));
    wanted.forEach((type, names) -> {
      for (Unit user : world.codebase().mayUse(type)) {
        for (String name : user.namesCassandra() ? Set.<String>of() : names) {
          if (name.equals(ANY) || user.mentions(name)) {
            candidates.computeIfAbsent(user, _ -> new LinkedHashSet<>()).add(name);
          }
        }
      }
    });
    candidates.keySet().forEach(unit -> threads.execute(unit::classes));
    List<Explorer.Root> roots = new ArrayList<>();
    candidates.forEach((unit, names) -> {
      for (JavaClass type : unit.classes()) {
        for (JavaMethod method : type.methods()) {
          if (!method.initializes()
              && names.stream()
                  .anyMatch(name -> name.equals(ANY) ? method.hasBody() : method.mentions(name))) {
            world.relevance().add(unit);
            roots.add(new Explorer.Root(type, method));
          }
        }
      }
    });
    return roots;
  }
}
