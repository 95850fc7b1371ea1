package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a value is where two branches meet. */
public final class Joins {
  private Joins() {}

  /** Two branches, each known by the tests that only it has passed. */
  record Branches(List<Guard> first, List<Guard> second) {
    Value join(Value a, Value b) {
      Value fused = fuse(a, b);
      return fused != null ? fused : choice(a, b);
    }

    /**
     * One value for two that are the same, or that grew from one, so that ten optional setters make
     * ten conditional parts, and not a thousand alternatives. Null for any others.
     */
    @Nullable Value fuse(Value a, Value b) {
      if (identical(a, b)) {
        return a;
      }
      if (a instanceof Sendable x && b instanceof Sendable y) {
        return isOneStatement(x.statement(), y.statement())
            ? y.with(union(x.statement(), y.statement(), when(first), when(second)))
            : null;
      }
      if (a instanceof Buildable x && b instanceof Buildable y) {
        return x.fused(first, y, second);
      }
      if (a instanceof Items x && b instanceof Items y) {
        return sharedPrefix(x.items(), y.items()) > 0 || x.items().isEmpty() || y.items().isEmpty()
            ? new Items(y.type(), union(x.items(), y.items(), when(first), when(second)))
            : null;
      }
      if (a instanceof Box x && b instanceof Box y) {
        return new Box(x.type(), join(x.content(), y.content()));
      }
      if (a instanceof Text x && b instanceof Text y && x.origin().equals(y.origin())) {
        return text(x, y);
      }
      return a.sameAs(b) ? a : null;
    }

    private @Nullable Value text(Text a, Text b) {
      int shared = sharedPrefix(a.segments(), b.segments());
      if (a.sameAs(b)) {
        return a;
      }
      if (shared == 0 && !a.segments().isEmpty() && !b.segments().isEmpty()) {
        return null;
      }
      Choice tails =
          new Choice(
              List.of(
                  new Choice.Alternative(List.copyOf(first), tail(a, shared)),
                  new Choice.Alternative(List.copyOf(second), tail(b, shared))));
      return head(a, shared).plus(Text.of(tails, a.origin()));
    }

    private Value choice(Value a, Value b) {
      return Choices.of(
          List.of(
              new Choice.Alternative(List.copyOf(first), a),
              new Choice.Alternative(List.copyOf(second), b)));
    }

    private When when(List<Guard> guards) {
      if (guards.isEmpty()) {
        List<Guard> other = first.isEmpty() ? second : first;
        return other.isEmpty() ? When.ALWAYS : new When(List.of(unless(other)), List.of());
      }
      return new When(List.copyOf(guards), List.of());
    }

    /** A test that stands for "not all of those". */
    private static Guard unless(List<Guard> guards) {
      Guard one = guards.getFirst();
      Value all = new Value.Computed("all", List.of(one.condition()), JavaType.BOOLEAN, one.at());
      return new Guard(all, false, one.at());
    }
  }

  static boolean isOneStatement(Statement a, Statement b) {
    return a.form() == b.form()
        && a.text().segments().size() == b.text().segments().size()
        && a.origin().equals(b.origin())
        && a.text().sameAs(b.text());
  }

  static Statement union(Statement a, Statement b, When onlyA, When onlyB) {
    Statement both =
        b.withParts(
            union(a.bindings(), b.bindings(), onlyA, onlyB),
            union(a.settings(), b.settings(), onlyA, onlyB),
            union(a.members(), b.members(), onlyA, onlyB));
    for (Statement.Gap gap : a.gaps()) {
      both = both.with(gap);
    }
    return both;
  }

  /** What both lists start with, then the rest of each under its own conditions. */
  static <T extends When.Limited<T>> List<T> union(List<T> a, List<T> b, When onlyA, When onlyB) {
    int shared = sharedPrefix(a, b);
    if (shared == a.size() && shared == b.size()) {
      return a;
    }
    List<T> all = new ArrayList<>(a.subList(0, shared));
    List<T> restOfB = b.subList(shared, b.size());
    Set<T> onlyInB = Collections.newSetFromMap(new IdentityHashMap<>(restOfB.size()));
    onlyInB.addAll(restOfB);
    for (T part : a.subList(shared, a.size())) {
      all.add(onlyInB.remove(part) ? part : part.only(onlyA.and(part.when())));
    }
    for (T part : restOfB) {
      if (onlyInB.contains(part)) {
        all.add(part.only(onlyB.and(part.when())));
      }
    }
    return all;
  }

  static Text head(Text text, int segments) {
    return new Text(text.segments().subList(0, segments), text.origin());
  }

  static Text tail(Text text, int from) {
    return new Text(text.segments().subList(from, text.segments().size()), text.origin());
  }

  /** How many leading members two lists have from a common past. */
  public static <T> int sharedPrefix(List<T> a, List<T> b) {
    int length = 0;
    while (length < a.size() && length < b.size() && identical(a.get(length), b.get(length))) {
      length++;
    }
    return length;
  }

  /** Whether two are one object, which says that neither branch has touched it. */
  @SuppressWarnings("ReferenceEquality")
  public static boolean identical(Object a, Object b) {
    return a == b;
  }
}
