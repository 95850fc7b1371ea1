package dev.cqlvet.executor.read;

import dev.cqlvet.executor.function.Aggregates;
import dev.cqlvet.executor.function.Clock;
import dev.cqlvet.executor.function.Functions;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.value.Decoding;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the value of an expression for a group of rows: an aggregate sees them all, anything else
 * the first. The terms of a statement are evaluated for no rows.
 */
public record Evaluator(Clock clock, List<LiveRow> group) {
  public Evaluator(Clock clock) {
    this(clock, List.of());
  }

  public @Nullable Value value(Expr expr) {
    return switch (expr) {
      case Expr.Constant constant -> constant(constant);
      case Expr.Null _ -> null;
      case Expr.Bound _, Expr.Opaque _ ->
          throw Refusal.notModelled("a value that is known only at run time");
      case Expr.Elements elements -> elements(elements);
      case Expr.Entries entries -> entries(entries);
      case Expr.Call call ->
          call.aggregate()
              ? aggregate(call)
              : new Functions(clock).apply(call, values(call.arguments()));
      case Expr.ColumnValue selected ->
          group.isEmpty() ? null : group.getFirst().value(selected.column());
      case Expr.Field field ->
          Parts.field(value(field.owner()), field.owner().type(), field.field());
      case Expr.Element element ->
          Parts.element(value(element.owner()), key(element.key(), element.owner().type()));
      case Expr.Slice slice -> slice(slice);
      case Expr.Metadata metadata ->
          group.isEmpty() ? null : new CellMetadata(this, group.getFirst()).value(metadata);
    };
  }

  /** The value as something of this type receives it. */
  public @Nullable Value value(Expr expr, CqlType receiver) {
    Value value = value(expr);
    return value == null ? null : Decoding.reread(value, receiver);
  }

  /** The value of something that the server does not allow to be null, such as "a key". */
  public Value required(Expr expr, String what) {
    Value value = value(expr);
    if (value == null) {
      throw Refusal.rejected(what + " cannot be null");
    }
    return value;
  }

  /** A key of a map, an element of a set, or an index of a list. */
  public Value key(Expr expr, CqlType collection) {
    return collection instanceof CqlType.ListType
        ? required(expr, "an index")
        : Decoding.reread(required(expr, "a key"), collection.parts().getFirst());
  }

  /** The part of a sorted map that a slice selects. */
  <T> NavigableMap<Value, T> within(NavigableMap<Value, T> map, Expr.Slice slice) {
    NavigableMap<Value, T> part = new TreeMap<>(map);
    slice.from().ifPresent(from -> part.headMap(key(from, slice.type()), false).clear());
    slice.to().ifPresent(to -> part.tailMap(key(to, slice.type()), false).clear());
    return part;
  }

  List<@Nullable Value> values(List<Expr> exprs) {
    return exprs.stream().map(this::value).toList();
  }

  private static Value constant(Expr.Constant constant) {
    if (!(constant.type() instanceof NativeType type)) {
      throw Refusal.notModelled("the type " + constant.type());
    }

    return new Value.Atom(type, constant.value());
  }

  private Value elements(Expr.Elements literal) {
    return switch (literal.type()) {
      case CqlType.TupleType _, CqlType.UserType _ ->
          new Value.Fields(
              IntStream.range(0, literal.elements().size())
                  .mapToObj(i -> value(literal.elements().get(i), literal.type().parts().get(i)))
                  .toList());
      case CqlType.SetType _ -> Value.Items.setOf(members(literal));
      case CqlType.VectorType _ -> new Value.Vector(members(literal));
      // Only a selected list can hold a null.
      default ->
          new Value.Items(
              literal.contains(Expr.ColumnValue.class::isInstance)
                  ? values(literal.elements())
                  : members(literal));
    };
  }

  private List<Value> members(Expr.Elements literal) {
    return literal.elements().stream()
        .map(element -> member(element, literal.type().parts().getFirst()))
        .toList();
  }

  private Value entries(Expr.Entries literal) {
    NavigableMap<Value, Value> map = new TreeMap<>(ValueOrder::compare);
    List<CqlType> types = literal.type().parts();
    for (Expr.Entry entry : literal.entries()) {
      Value value = member(entry.value(), types.getLast());
      Value earlier = map.put(member(entry.key(), types.getFirst()), value);
      if (earlier != null && !earlier.equals(value)) {
        throw Refusal.notModelled(
            "a map that gives one key two values, of which the server keeps either");
      }
    }
    return new Value.Entries(map);
  }

  private Value member(Expr expr, CqlType type) {
    Value value = value(expr, type);
    if (value == null) {
      throw Refusal.rejected("an element of a collection cannot be null");
    }
    return value;
  }

  private @Nullable Value aggregate(Expr.Call call) {
    if (call.function().equals("count_rows")) {
      return Value.Atom.whole(NativeType.BIGINT, group.size());
    }
    List<Value> values =
        group.stream()
            .map(row -> new Evaluator(clock, List.of(row)).value(call.arguments().getFirst()))
            .filter(Objects::nonNull)
            .toList();
    return Aggregates.apply(call.function(), values, call.type());
  }

  private @Nullable Value slice(Expr.Slice slice) {
    Value owner = value(slice.owner());
    if (owner == null) {
      return null;
    }
    NavigableMap<Value, Value> part = within(Parts.byKey(owner), slice);
    if (part.isEmpty() && slice.owner().type().isMultiCell()) {
      return null;
    }
    return owner instanceof Value.Entries
        ? new Value.Entries(part)
        : Value.Items.setOf(part.keySet());
  }
}
