package dev.cqlvet.analysis.flow;

import dev.cqlvet.javasrc.fact.Context;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Event.ResultUse;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.stream.Stream;

/** What becomes of the answer to one execution. */
public final class Fate {
  private final Event.Execution execution;
  private final List<ResultUse> uses;
  private final List<Event.Return> returns;

  Fate(Event.Execution execution, List<ResultUse> uses, List<Event.Return> returns) {
    this.execution = execution;
    this.uses = uses;
    this.returns = returns;
  }

  /** The uses of the answer that are of these kinds, in order. */
  public List<ResultUse> uses(ResultUse.Use... kinds) {
    List<ResultUse.Use> wanted = List.of(kinds);
    return uses.stream().filter(use -> wanted.contains(use.use())).toList();
  }

  /**
   * Whether the answer to a conditional write is tested, or goes where a test may be. It always has
   * a row, so asking for one tells nothing.
   */
  public boolean isHeeded() {
    return uses(ResultUse.Use.TESTED, ResultUse.Use.RETURNED, ResultUse.Use.HANDED_ON).stream()
        .anyMatch(use -> use.result().aspect() != Value.Result.Aspect.EXISTS);
  }

  /** Whether the answer is tested, or a truth that is made from it is returned. */
  public boolean decidesSomething() {
    return !uses(ResultUse.Use.TESTED).isEmpty()
        || returns.stream()
            .map(Event.Return::value)
            .anyMatch(value ->
                value.type().equals(JavaType.BOOLEAN) && value.derivesFrom(this::isAnswer));
  }

  /** The call that gives the answer to the last method that has it, wrappers aside. */
  public Span receiver() {
    return sites().get(depth());
  }

  /** Whether something happens within the call of the last method that has the answer. */
  public boolean isInReceiver(Context context) {
    int depth = depth();
    return context.calls().size() >= depth
        && context.calls().subList(0, depth).equals(sites().subList(0, depth));
  }

  /** What the last method that has the answer, and then its callers, can return after it. */
  public List<Event.Return> returns() {
    int depth = depth();
    return returns.stream().filter(exit -> exit.context().calls().size() <= depth).toList();
  }

  private boolean isAnswer(Value value) {
    return value instanceof Value.Result result && result.execution() == execution.id();
  }

  /** One call in each method, from the trace's first to the one that calls the driver. */
  private List<Span> sites() {
    return Stream.concat(execution.context().calls().stream(), Stream.of(execution.at())).toList();
  }

  private int depth() {
    List<Span> sites = sites();
    int depth = 0;
    while (depth < sites.size() - 1 && !passesStatement(sites.get(depth))) {
      depth++;
    }
    while (depth > 0 && returnsAnswer(depth)) {
      depth--;
    }
    return depth;
  }

  private boolean passesStatement(Span call) {
    return execution
        .statement()
        .steps()
        .contains(new Statement.Step(Statement.Step.Kind.RUN, call));
  }

  private boolean returnsAnswer(int depth) {
    return returns.stream()
        .anyMatch(exit ->
            exit.context().calls().size() == depth && exit.value().derivesFrom(this::isAnswer));
  }
}
