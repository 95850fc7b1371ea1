package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.source.Span;
import java.util.List;

/** What a value is after a loop, given what it was before it and after one pass. */
public final class Widening {
  private static final String LOOP = "loop";

  private Widening() {}

  static Value of(Value before, Value after, Loop loop) {
    if (Joins.identical(before, after)) {
      return after;
    }
    When repeatedly = new When(List.of(), List.of(loop));
    if (before instanceof Sendable old
        && after instanceof Sendable now
        && Joins.isOneStatement(old.statement(), now.statement())) {
      return now.with(Joins.union(old.statement(), now.statement(), When.ALWAYS, repeatedly));
    }
    if (before instanceof Items old && after instanceof Items now) {
      return new Items(now.type(), Joins.union(old.items(), now.items(), When.ALWAYS, repeatedly));
    }
    if (after instanceof Text now && before instanceof Text old) {
      int shared = Joins.sharedPrefix(old.segments(), now.segments());
      Value added = repeated(List.of(Joins.tail(now, shared)), JavaType.STRING, loop.at());
      return Joins.head(now, shared).plus(Text.of(added, loop.at()));
    }
    if (before instanceof Buildable old
        && after.parts().stream().noneMatch(Text.class::isInstance)) {
      return Choices.map(
          after, each -> each instanceof Buildable now ? now.repeated(old, loop) : each);
    }
    if (after.type().isNumber() || (before instanceof Text && after instanceof Choice)) {
      return repeated(List.of(before, after), after.type(), loop.at());
    }
    return new Joins.Branches(List.of(ran(loop).negated()), List.of(ran(loop))).join(before, after);
  }

  /** The test of whether a loop has had a pass. */
  public static Guard ran(Loop loop) {
    Value ran = new Value.Computed("ran", List.of(loop.variable()), JavaType.BOOLEAN, loop.at());
    return new Guard(ran, true, loop.at());
  }

  /** What a loop makes of some values, in any number of passes. */
  public static Value repeated(List<Value> values, JavaType type, Span at) {
    return Weight.computed(LOOP, values, type, at);
  }

  static boolean isRepeated(Value value) {
    return value instanceof Value.Computed made && made.operator().equals(LOOP);
  }
}
