package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.Column;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.List;
import java.util.Optional;

/** Whether two runs certainly name the same rows. */
public final class Keys {
  private Keys() {}

  /** Whether both give a key column one value. */
  public static boolean agree(Run one, Run other, String column) {
    Optional<Expr> here = one.keyTerm(column);
    Optional<Expr> there = other.keyTerm(column);
    return here.isPresent() && there.isPresent() && same(one, here.get(), other, there.get());
  }

  /** Whether two terms have one value. In one text, markers of one name are bound together. */
  public static boolean same(Run one, Expr here, Run other, Expr there) {
    Optional<String> marker = markerName(here);
    return (marker.isPresent() && marker.equals(markerName(there)) && isOneRequest(one, other))
        || Conversions.same(one.argument(here).value(), other.argument(there).value());
  }

  private static Optional<String> markerName(Expr term) {
    return term.source() instanceof Term.Marker marker
        ? marker.name().map(Name::value)
        : Optional.empty();
  }

  private static boolean isOneRequest(Run one, Run other) {
    return one.written().equals(other.written())
        && !one.span().equals(other.span())
        && one.java().equals(other.java());
  }

  /** Whether it gives each key column one value. */
  public static boolean namesOneRow(Run run) {
    return run.usage().primaryKey().stream().allMatch(column -> run.keyTerm(column).isPresent());
  }

  /** Whether a table's whole key is known: an UPDATE must name it, and a SELECT need not. */
  public static boolean isWhole(TableUsage usage) {
    return usage.partitionKey().isPresent() || usage.writes().stream().anyMatch(WriteRun::isUpdate);
  }

  /** Whether both name one row by its whole key. */
  public static boolean sameRow(Run one, Run other) {
    if (!one.isOnTableOf(other)) {
      return false;
    }
    List<String> key = one.usage().primaryKey();
    return !key.isEmpty() && key.stream().allMatch(column -> agree(one, other, column));
  }

  /** Whether the row, range or partition that a WHERE clause names takes in the row of a write. */
  public static boolean covers(Run wide, WriteRun write) {
    return wide.isOnTableOf(write)
        && !wide.where().isEmpty()
        && wide.where().stream()
            .allMatch(test -> test instanceof Restriction.OnColumn on && admits(wide, on, write));
  }

  private static boolean admits(Run wide, Restriction.OnColumn test, WriteRun write) {
    Optional<Argument> key = write.key(test.column().name());
    if (key.isEmpty()) {
      return false;
    }
    Value written = Conversions.strip(key.get().value());
    Value given = Conversions.strip(wide.argument(test.value()).value());
    if (test.operator().isSlice()) {
      return order(written, given)
          .map(order -> isWithin(test.operator(), order))
          .orElseGet(() -> isWindow(wide, test.column()) || countsUpFrom(written, test, given));
    }
    return switch (test.operator()) {
      case EQ ->
          agree(wide, write, test.column().name())
              || (walkAlike(given, written)
                  && takesEveryPass(wide, given)
                  && takesEveryPass(write, written));
      case IN ->
          given instanceof Items items
              ? items.parts().stream().anyMatch(written::sameAs)
              : written instanceof Value.Element element && element.source().sameAs(given);
      default -> false;
    };
  }

  /** Two loops over one collection come to the same values. */
  private static boolean walkAlike(Value one, Value other) {
    return switch (one) {
      case Value.Element here when other instanceof Value.Element there ->
          here.source().sameAs(there.source());
      case Value.Property here when other instanceof Value.Property there ->
          here.name().equals(there.name()) && walkAlike(here.owner(), there.owner());
      default -> false;
    };
  }

  private static boolean takesEveryPass(Run run, Value key) {
    return key.sources(Value.Element.class).stream()
        .noneMatch(element ->
            run.context().guards().stream()
                .anyMatch(guard -> Origins.contains(guard.condition(), element)));
  }

  private static Optional<Integer> order(Value one, Value other) {
    if (one.sameAs(other)) {
      return Optional.of(0);
    }
    if (one.number().isPresent() && other.number().isPresent()) {
      return Optional.of(Long.compare(one.number().getAsLong(), other.number().getAsLong()));
    }
    return Text.constantOf(one).flatMap(text -> Text.constantOf(other).map(text::compareTo));
  }

  private static boolean isWithin(Operator bound, int order) {
    return order == 0
        ? bound == Operator.GE || bound == Operator.LE
        : order > 0 == bound.isLowerBound();
  }

  /** A range with two ends is cleared to be refilled; one with an open end is mostly a trim. */
  private static boolean isWindow(Run wide, Column column) {
    return wide.where().stream().filter(test -> test.columns().contains(column)).count() == 2;
  }

  private static boolean countsUpFrom(Value written, Restriction test, Value bound) {
    return test.operator().isLowerBound()
        && written instanceof Value.Computed sum
        && sum.operator().equals("+")
        && sum.operands().stream().anyMatch(bound::sameAs);
  }
}
