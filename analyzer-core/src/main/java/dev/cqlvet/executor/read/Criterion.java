package dev.cqlvet.executor.read;

import static java.util.Objects.requireNonNull;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A test of a WHERE or IF clause, with its terms evaluated once.
 *
 * @param restriction what is tested
 * @param part the key or index, if an element is tested
 * @param operands the one value that it is compared with, or the choices after IN
 */
public record Criterion(
    Restriction restriction, @Nullable Value part, List<@Nullable Value> operands) {
  /**
   * The tests of a WHERE clause, in which no value may be null. One that the server passes over
   * allows no value.
   */
  public static List<Criterion> where(
      List<Restriction> restrictions, Predicate<Restriction> isPassedOver, Evaluator evaluator) {
    List<Criterion> criteria = new ArrayList<>();
    for (Restriction restriction : restrictions) {
      criteria.add(
          isPassedOver.test(restriction)
              ? new Criterion(restriction, null, List.of())
              : of(restriction, evaluator));
    }
    criteria.forEach(Criterion::requireValues);
    return criteria;
  }

  private void requireValues() {
    for (List<Value> tuple : tuples()) {
      for (Value value : tuple) {
        if (value == null) {
          throw Refusal.rejected("a key, or a value in a WHERE clause, cannot be null");
        }
      }
    }
  }

  public static Criterion of(Restriction restriction, Evaluator evaluator) {
    if (restriction instanceof Restriction.Opaque || restriction.operator() == Operator.LIKE) {
      throw Refusal.notModelled("LIKE, and the expressions of custom indexes");
    }
    Value part =
        restriction instanceof Restriction.OnElement element
            ? evaluator.key(element.key(), element.column().type())
            : null;
    List<Expr> operands =
        restriction.operator() == Operator.IN
                && restriction.value() instanceof Expr.Elements choices
            ? choices.elements()
            : List.of(restriction.value());
    CqlType type = operandType(restriction);
    return new Criterion(
        restriction,
        part,
        operands.stream().map(operand -> evaluator.value(operand, type)).toList());
  }

  private static CqlType operandType(Restriction restriction) {
    return switch (restriction) {
      case Restriction.OnElement on -> on.column().type().parts().getLast();
      case Restriction.OnField on ->
          on.column()
              .type()
              .parts()
              .get(((CqlType.UserType) on.column().type()).indexOf(on.field()));
      case Restriction.OnColumn on ->
          switch (on.operator()) {
            case CONTAINS -> on.column().type().parts().getLast();
            case CONTAINS_KEY -> on.column().type().parts().getFirst();
            default -> on.column().type();
          };
      case Restriction.OnToken _ -> NativeType.BIGINT;
      case Restriction.OnTuple _, Restriction.Opaque _ -> restriction.value().type();
    };
  }

  public Operator operator() {
    return restriction.operator();
  }

  /** Whether it compares the whole of this column, and perhaps those after it. */
  boolean startsAt(Column column) {
    return (restriction instanceof Restriction.OnColumn
            || restriction instanceof Restriction.OnTuple)
        && restriction.firstColumn().equals(column);
  }

  /** Each operand as one value for each of the columns. */
  List<List<Value>> tuples() {
    List<List<Value>> tuples = new ArrayList<>();
    for (Value operand : operands) {
      tuples.add(
          restriction instanceof Restriction.OnTuple && operand != null
              ? operand.elements()
              : Collections.singletonList(operand));
    }
    return tuples;
  }

  public boolean test(LiveRow row) {
    return test(row, ValueOrder::compare);
  }

  public boolean test(LiveRow row, Comparator<Value> order) {
    Value actual = actual(row);
    return operands.stream().anyMatch(operand -> holds(actual, stored(operand), order));
  }

  private @Nullable Value actual(LiveRow row) {
    return switch (restriction) {
      case Restriction.OnColumn on -> row.value(on.column());
      case Restriction.OnField on ->
          Parts.field(row.value(on.column()), on.column().type(), on.field());
      case Restriction.OnElement on when on.column().type() instanceof CqlType.ListType ->
          Parts.atIndex(row.value(on.column()), index());
      case Restriction.OnElement on -> Parts.element(row.value(on.column()), requireNonNull(part));
      case Restriction.OnTuple on ->
          new Value.Fields(on.columns().stream().map(row::value).toList());
      case Restriction.OnToken _ -> Value.Atom.whole(NativeType.BIGINT, row.key().token());
      case Restriction.Opaque _ -> throw new IllegalStateException("refused when it was evaluated");
    };
  }

  private long index() {
    long index = requireNonNull(part).asLong();
    if (index < 0) {
      throw Refusal.rejected("a list has no index " + index);
    }
    return index;
  }

  /** A collection that is not frozen cannot be told from null when it is empty. */
  private @Nullable Value stored(@Nullable Value operand) {
    boolean wholeCollection =
        restriction instanceof Restriction.OnColumn on
            && on.column().type() instanceof CqlType.Container type
            && !type.frozen()
            && !operator().isContains();
    return wholeCollection && operand != null && operand.elements().isEmpty() ? null : operand;
  }

  private boolean holds(@Nullable Value actual, @Nullable Value operand, Comparator<Value> order) {
    if (operand == null) {
      return switch (operator()) {
        case EQ, IN -> actual == null;
        case NE -> actual != null;
        default ->
            throw Refusal.rejected(
                operator().symbol() + " cannot compare with null or an empty collection");
      };
    }
    if (actual == null) {
      return operator() == Operator.NE;
    }
    return switch (operator()) {
      case EQ, IN -> order.compare(actual, operand) == 0;
      case NE -> order.compare(actual, operand) != 0;
      case LT -> order.compare(actual, operand) < 0;
      case LE -> order.compare(actual, operand) <= 0;
      case GT -> order.compare(actual, operand) > 0;
      case GE -> order.compare(actual, operand) >= 0;
      case CONTAINS ->
          actual.elements().stream().anyMatch(element -> order.compare(element, operand) == 0);
      case CONTAINS_KEY ->
          Parts.byKey(actual).keySet().stream().anyMatch(key -> order.compare(key, operand) == 0);
      case LIKE, IS_NOT, NOT_IN, NOT_CONTAINS, NOT_CONTAINS_KEY, BETWEEN ->
          throw Refusal.notModelled(operator().symbol());
    };
  }
}
