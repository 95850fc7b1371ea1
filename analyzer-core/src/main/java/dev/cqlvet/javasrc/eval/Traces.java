package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.value.Flow;
import dev.cqlvet.javasrc.value.TypeValue;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs methods, each as the start of a trace, and keeps the traces. */
public final class Traces {
  private final World world;
  private final List<Run> runs = new ArrayList<>();

  /** A trace, with the method that it starts in, or null if it starts in initializers. */
  public record Run(
      JavaClass type,
      @Nullable JavaMethod method,
      Trace trace,
      int steps,
      Value self,
      Set<JavaField> missed) {
    /** Whether it has run on one particular object, and not on any of its class. */
    public boolean isOnInstance() {
      return self instanceof Ref;
    }
  }

  Traces(World world) {
    this.world = world;
  }

  /** The traces so far, in the order in which they ended. */
  public List<Run> runs() {
    return runs;
  }

  /** Runs a method of a class, which may inherit it, on arguments of which nothing is known. */
  public void explore(JavaClass type, JavaMethod method) {
    explore(start(type, method), type, method);
  }

  /** Runs a method on each object of a class that was seen to be built around statements. */
  public void exploreOnInstances(JavaClass type, JavaMethod method) {
    for (Ref object : world.instances().of(type)) {
      world.experience(method).wasFollowed = true;
      explore(new Machine(world, type, object), type, method);
    }
  }

  /** Takes back the runs that lacked a field's statement which is known by now. */
  public List<Run> withdrawUninformed() {
    world.handed().complete();
    Predicate<Run> isUninformed =
        run ->
            run.method() != null
                && run.missed().stream().anyMatch(field -> world.handed().only(field).isPresent());
    List<Run> withdrawn = runs.stream().filter(isUninformed).toList();
    runs.removeIf(isUninformed);
    return withdrawn;
  }

  private void explore(Machine machine, JavaClass type, JavaMethod method) {
    Value result = machine.methods().runAlone(method);
    machine.escapes().returned(result, method);

    finish(machine, type, method);
    machine.flow().store().retract();
  }

  /** Runs the initializers and constructors of a class, unless a field's value has needed them. */
  public void initialize(JavaClass type) {
    world.shared().initialize(type);
  }

  Machine start(JavaClass type, JavaMethod method) {
    boolean isStatic = method.is(Declaration.Modifier.STATIC);
    return new Machine(
        world, type, isStatic ? new TypeValue(type.type()) : World.anyObjectOf(type));
  }

  /** Runs what a trace has left for later, without its effects, and keeps the trace. */
  void finish(Machine machine, JavaClass type, @Nullable JavaMethod method) {
    Flow.Path end = machine.flow().here();
    machine.flow().resume(end);
    machine.closures().runUncalled();
    machine.flow().resume(end);
    List<Event> events = machine.events().all();
    if (!events.isEmpty()) {
      String name = type.simpleName() + "." + (method == null ? "<init>" : method.name());
      Span at = (method == null ? type.declaration() : method.declaration()).at();
      runs.add(
          new Run(
              type,
              method,
              new Trace(name, at, events),
              machine.steps(),
              machine.frame().self,
              machine.fields().missed()));
    }
  }
}
