package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The path that evaluation is on: the store's version, and the tests that were passed. */
public final class Flow {
  static final int MAX_GUARDS = 64;

  /** A path that is set aside, and the value that it carries to a join. */
  public record Path(Store.Version version, List<Guard> guards, Value value) {}

  private final Store store = new Store();
  private final Value nothing;
  private List<Guard> guards = List.of();
  private boolean alive = true;

  /** Takes the value of paths that carry none. */
  public Flow(Value nothing) {
    this.nothing = nothing;
  }

  public Store store() {
    return store;
  }

  public Value nothing() {
    return nothing;
  }

  public List<Guard> guards() {
    return guards;
  }

  /** False after a jump, until another path is resumed. */
  public boolean isAlive() {
    return alive;
  }

  public void end() {
    alive = false;
  }

  public Path here() {
    return new Path(store.now(), guards, nothing);
  }

  /** Adds the path, if it is alive, to those that wait for a join, and ends it. */
  public void leave(List<Path> waiting, Value value) {
    if (alive) {
      waiting.add(new Path(store.now(), guards, value));
      alive = false;
    }
  }

  public void resume(Path path) {
    store.moveTo(path.version());
    guards = path.guards();
    alive = true;
  }

  /** Goes on under more tests. The path ends if they cannot hold, and then this is false. */
  public boolean assume(List<Guard> more) {
    if (Guard.exclusive(guards, more)) {
      alive = false;
    } else if (!more.isEmpty() && guards.size() < MAX_GUARDS) {
      List<Guard> all = new ArrayList<>(guards);
      all.addAll(more);
      guards = all;
    }
    return alive;
  }

  /** Goes on under a test's outcome. The path ends if it cannot be, and then this is false. */
  public boolean assume(Value condition, boolean holds, Span at) {
    Optional<List<Guard>> implied = Conditions.guards(narrow(condition), holds, at);
    alive &= implied.isPresent();
    return alive && assume(implied.orElseThrow());
  }

  /** Evaluates both outcomes of a test, as far as each can be, and joins them. */
  public Value branch(Value condition, Span at, Supplier<Value> then, Supplier<Value> otherwise) {
    Path fork = here();
    List<Path> ends = new ArrayList<>(2);
    if (assume(condition, true, at)) {
      leave(ends, then.get());
    }
    resume(fork);
    if (assume(condition, false, at)) {
      leave(ends, otherwise.get());
    }
    return join(ends);
  }

  /** Evaluates something for each alternative of a value, under that alternative's tests. */
  public Value each(Value value, UnaryOperator<Value> action) {
    Value narrowed = narrow(value);
    if (!(narrowed instanceof Choice choice)) {
      return action.apply(narrowed);
    }
    Path fork = here();
    List<Path> ends = new ArrayList<>();
    for (Choice.Alternative alternative : choice.alternatives()) {
      resume(fork);
      if (assume(alternative.guards())) {
        leave(ends, action.apply(alternative.value()));
      }
    }
    if (ends.isEmpty()) {
      resume(fork);
      return nothing;
    }
    return join(ends);
  }

  /** Goes on from all of these paths at once, and gives the join of their values. */
  public Value join(List<Path> paths) {
    if (paths.isEmpty()) {
      alive = false;
      return nothing;
    }
    resume(paths.getLast());
    Value value = paths.getLast().value();
    for (int i = paths.size() - 2; i >= 0; i--) {
      Path other = paths.get(i);
      int shared = Joins.sharedPrefix(other.guards(), guards);
      Joins.Branches branches =
          new Joins.Branches(
              other.guards().subList(shared, other.guards().size()),
              guards.subList(shared, guards.size()));
      store.merge(other.version(), branches::join);
      value = branches.join(other.value(), value);
      guards = List.copyOf(guards.subList(0, shared));
    }
    return value;
  }

  /** Goes on after a loop whose body has run once from a path: it may run any number of times. */
  public void widen(Path before, Loop loop) {
    if (alive) {
      store.merge(before.version(), (old, now) -> Widening.of(old, now, loop));
      guards = before.guards();
    } else {
      resume(before);
    }
  }

  /** A value without the alternatives that this path rules out. */
  public Value narrow(Value value) {
    if (!(value instanceof Choice choice) || guards.isEmpty()) {
      return value;
    }
    List<Choice.Alternative> possible = new ArrayList<>();
    for (Choice.Alternative alternative : choice.alternatives()) {
      if (!Guard.exclusive(guards, alternative.guards())) {
        possible.add(alternative);
      }
    }
    return possible.isEmpty() ? value : Choices.some(choice, possible);
  }
}
