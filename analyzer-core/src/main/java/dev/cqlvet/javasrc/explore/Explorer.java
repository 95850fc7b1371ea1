package dev.cqlvet.javasrc.explore;

import dev.cqlvet.javasrc.eval.Traces;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.source.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Runs every method that leads to Cassandra, and parses as few other files as it can. */
public final class Explorer {
  /** How many calls may lie between a method that is run and a file that names Cassandra. */
  static final int CALLER_LEVELS = 4;

  private final World world;

  private final Set<Root> done = new HashSet<>();

  /** A method, on an object of a class that declares or inherits it. */
  record Root(JavaClass type, JavaMethod method) {}

  public Explorer(World world) {
    this.world = world;
  }

  /** The project's traces, from the files that name Cassandra outwards. */
  public List<Trace> explore(List<Unit> start) {
    List<Unit> units = core(start);
    List<Root> roots = new ArrayList<>();
    for (Unit unit : units) {
      for (JavaClass type : unit.classes()) {
        guarded(unit, () -> world.traces().initialize(type));
        roots.addAll(rootsOf(type));
      }
    }
    run(roots);
    Callers callers = new Callers(world);
    units.forEach(callers::wantUsersOf);
    int seen = 0;
    for (int level = 1; level <= CALLER_LEVELS; level++) {
      world
          .traces()
          .runs()
          .subList(seen, world.traces().runs().size())
          .forEach(callers::wantCallersOf);
      seen = world.traces().runs().size();
      run(callers.find());
    }
    for (Traces.Run run : world.traces().withdrawUninformed()) {
      explore(new Root(run.type(), Objects.requireNonNull(run.method())));
    }
    runOnInstances(roots);
    return Pruning.of(world);
  }

  /** A method may send, or bind, a statement that its object was given when it was made. */
  private void runOnInstances(List<Root> core) {
    Set<Root> open = new LinkedHashSet<>();
    for (Traces.Run run : world.traces().runs()) {
      JavaMethod method = run.method();
      if (method != null
          && !method.is(Declaration.Modifier.STATIC)
          && Openness.lacksStatement(run)) {
        open.add(new Root(run.type(), method));
      }
    }
    core.stream().filter(root -> givesBoundStatement(root.method())).forEach(open::add);
    for (Root root : open) {
      guarded(
          root.type().unit(), () -> world.traces().exploreOnInstances(root.type(), root.method()));
    }
  }

  private static boolean givesBoundStatement(JavaMethod method) {
    return method.mentions("bind")
        && !method.is(Declaration.Modifier.STATIC)
        && method.resultIn(JavaType.UNKNOWN).involvesCassandra();
  }

  /** The files that are run in full. An entity's own methods send nothing. */
  private List<Unit> core(List<Unit> start) {
    List<Unit> core = new ArrayList<>();
    for (Unit unit : start) {
      if (unit.onlyMaps() && !Subclasses.declaresRepository(unit, world)) {
        world.relevance().addGateway(unit);
      } else if (world.relevance().addCore(unit)) {
        core.add(unit);
      }
    }
    Deque<Unit> pending = new ArrayDeque<>(start);
    while (!pending.isEmpty()) {
      for (Unit subclass : Subclasses.of(pending.poll(), world)) {
        if (world.relevance().addCore(subclass)) {
          core.add(subclass);
          pending.add(subclass);
        }
      }
    }
    return core;
  }

  /** A method of a base class is run once for each subclass, since each fills in its blanks. */
  private List<Root> rootsOf(JavaClass type) {
    List<Root> roots = new ArrayList<>();
    List<JavaClass> subclasses = world.relevance().implementationsOf(type);
    for (JavaMethod method : type.methods()) {
      if (method.initializes() || method.isBoilerplate()) {
        continue;
      }
      boolean inherited =
          method.hasBody()
              && !method.is(Declaration.Modifier.STATIC)
              && !method.is(Declaration.Modifier.PRIVATE);
      int before = roots.size();
      for (JavaClass subclass : inherited ? subclasses : List.<JavaClass>of()) {
        if (subclass.methods(method.name()).contains(method)) {
          roots.add(new Root(subclass, method));
        }
      }
      if (roots.size() == before || !type.isAbstract()) {
        roots.add(new Root(type, method));
      }
    }
    return roots;
  }

  /** A private method runs alone only if nothing has led to it. */
  private void run(List<Root> roots) {
    for (Root root : roots) {
      if (!root.method().is(Declaration.Modifier.PRIVATE)) {
        run(root);
      }
    }
    for (Root root : roots) {
      if (!world.experience(root.method()).wasFollowed()) {
        run(root);
      }
    }
  }

  private void run(Root root) {
    if (done.add(root)) {
      explore(root);
    }
  }

  private void explore(Root root) {
    guarded(root.type().unit(), () -> world.traces().explore(root.type(), root.method()));
  }

  /** A fault in one method must not lose what the others do. */
  private void guarded(Unit unit, Runnable work) {
    try {
      work.run();
    } catch (StackOverflowError _) {
      world
          .codebase()
          .report(
              new Problem(
                  Problem.Kind.LIMIT, unit.path(), "the code nests too deeply to be evaluated"));
    } catch (RuntimeException e) {
      world.codebase().report(Problem.crash(unit.path(), "evaluating it", e));
    }
  }
}
