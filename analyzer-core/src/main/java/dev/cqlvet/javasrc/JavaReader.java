package dev.cqlvet.javasrc;

import dev.cqlvet.javasrc.eval.Accessors;
import dev.cqlvet.javasrc.eval.Framework;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.explore.Explorer;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.Libraries;
import dev.cqlvet.javasrc.library.config.DriverConfiguration;
import dev.cqlvet.javasrc.project.Codebase;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.source.ProjectFile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

/** Reads what a project's Java code does with Cassandra. */
public final class JavaReader {
  private JavaReader() {}

  /**
   * Reads a project. Call it on a thread with a large stack.
   *
   * @param sources its Java files, in a stable order
   * @param configuration its {@code .conf}, {@code .properties} and YAML files
   * @param threads for reading and parsing ahead; they too need a large stack
   */
  public static JavaFacts read(
      List<? extends ProjectFile> sources,
      List<? extends ProjectFile> configuration,
      Executor threads) {
    Library library = Libraries.all();
    Codebase codebase = new Codebase(sources, library::knows, threads);
    List<Unit> start = codebase.units().stream().filter(Unit::namesCassandra).toList();
    parseAhead(start, threads);
    World world = new World(codebase, library);
    DriverConfiguration.read(configuration, codebase::report)
        .forEach(world.observations()::driverDefault);
    List<Trace> traces = new Explorer(world).explore(start);
    return world
        .observations()
        .with(
            traces,
            entities(world, start),
            properties(codebase, start, traces),
            codebase.problems());
  }

  /**
   * Evaluation is on one thread, so others parse what it is about to ask for, in that order. They
   * leave a core to it and one to the JVM's compiler, where there are that many.
   */
  private static void parseAhead(List<Unit> start, Executor threads) {
    Queue<Unit> waiting = new ConcurrentLinkedQueue<>(start);
    for (int i = Math.max(1, Runtime.getRuntime().availableProcessors() - 2); i > 0; i--) {
      threads.execute(() -> {
        for (Unit unit = waiting.poll(); unit != null; unit = waiting.poll()) {
          if (!unit.onlyMaps()) {
            unit.parseFully();
          }
        }
      });
    }
  }

  private static List<Entity> entities(World world, List<Unit> units) {
    List<Entity> entities = new ArrayList<>();
    for (Unit unit : units) {
      for (JavaClass type : unit.classes()) {
        for (Framework framework : world.library().frameworks()) {
          framework.entity(type, world).ifPresent(entities::add);
        }
      }
    }
    return entities;
  }

  private static Map<String, List<String>> properties(
      Codebase codebase, List<Unit> units, List<Trace> traces) {
    Set<JavaType> owners = new LinkedHashSet<>();
    for (Trace trace : traces) {
      for (Event event : trace.events()) {
        if (event instanceof Event.Execution run
            && (!run.context().loops().isEmpty() || run.statement().form().isBatch())) {
          addOwners(run.statement(), owners);
        }
      }
    }
    Map<String, List<String>> properties = new TreeMap<>();
    for (JavaType owner : owners) {
      JavaClass type = codebase.find(owner, units.getFirst());
      if (type != null) {
        properties.put(owner.name(), Accessors.propertiesOf(type));
      }
    }
    return properties;
  }

  private static void addOwners(Statement statement, Set<JavaType> owners) {
    List<Value> values = new ArrayList<>(statement.text().parts());
    statement.bindings().forEach(binding -> values.add(binding.value()));
    for (Value value : values) {
      value.sources(Value.Property.class).forEach(each -> owners.add(each.owner().type()));
    }
    statement.members().forEach(member -> addOwners(member.statement(), owners));
  }
}
