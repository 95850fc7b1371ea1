package dev.cqlvet.executor.function;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Decoding;
import dev.cqlvet.executor.value.Encoding;
import dev.cqlvet.executor.value.JsonForm;
import dev.cqlvet.executor.value.Murmur3;
import dev.cqlvet.executor.value.PlainForm;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Scalar;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The native functions of one row, and the operators. */
public record Functions(Clock clock) {

  private static final String OF_COLLECTION = "collection_";
  private static final String SIMILARITY = "similarity_";

  public @Nullable Value apply(Expr.Call call, List<@Nullable Value> arguments) {
    String name = call.function();
    if (name.equals("to_json")) {
      Value value = arguments.getFirst();
      return Atom.text(
          JsonForm.of(
              value == null || value.isEmpty() ? null : value, call.arguments().getFirst().type()));
    }
    if (name.contains(".")) {
      throw Refusal.notModelled(
          "the user-defined function " + name.substring(name.indexOf('.') + 1) + "()");
    }
    if (name.startsWith("mask_")) {
      return new Masks(arguments, call.type()).apply(name);
    }
    // Only a function that works on bytes can tell an empty value from null.
    boolean onBytes = name.equals("token") || name.contains("blob");
    if (arguments.stream()
        .anyMatch(argument -> argument == null || (argument.isEmpty() && !onBytes))) {
      return null;
    }
    return arguments.isEmpty() ? fresh(name) : ofValues(name, arguments, call.type());
  }

  private Value fresh(String name) {
    return switch (name) {
      case "now", "current_timeuuid" -> timeUuid(clock.timeUuid());
      case "uuid" -> new Atom(NativeType.UUID, new Scalar.Uuid(clock.randomUuid()));
      case "current_timestamp" -> Times.of(NativeType.TIMESTAMP, clock.millis());
      case "current_date" -> Times.of(NativeType.DATE, clock.millis());
      case "current_time" ->
          Atom.whole(
              NativeType.TIME, clock.millis() % Times.MILLIS_PER_DAY * Times.NANOS_PER_MILLI);
      default -> throw unknown(name);
    };
  }

  private static @Nullable Value ofValues(String name, List<Value> arguments, CqlType result) {
    Value first = arguments.getFirst();
    if (name.startsWith(OF_COLLECTION)) {
      return Aggregates.apply(name.substring(OF_COLLECTION.length()), first.elements(), result);
    }
    if (name.startsWith(SIMILARITY)) {
      return Numbers.of(
          NativeType.FLOAT,
          Similarity.named(name.substring(SIMILARITY.length()))
              .between(first, arguments.getLast()));
    }
    return switch (name) {
      case String _ when name.contains("blob") -> Decoding.reread(first, result);
      case "token" -> Atom.whole(NativeType.BIGINT, Murmur3.token(Encoding.ofKey(arguments)));
      case "map_keys" -> Value.Items.setOf(((Value.Entries) first).map().keySet());
      case "map_values" -> new Value.Items(first.elements());
      case String _ when first instanceof Atom && result instanceof NativeType type ->
          ofAtoms(name, arguments.stream().map(Atom.class::cast).toList(), type);
      default -> throw unknown(name);
    };
  }

  private static Value ofAtoms(String name, List<Atom> arguments, NativeType result) {
    Atom first = arguments.getFirst();
    return switch (name) {
      case "+", "-", "*", "/", "%" -> operate(name.charAt(0), first, arguments.getLast(), result);
      case "negate" -> Numbers.negate(first);
      case "abs" -> Numbers.abs(first);
      case "round" -> Numbers.round(first);
      case "cast" -> cast(first, result);
      case "exp" -> Numbers.approximate(first, Math::exp);
      case "log" -> Numbers.approximate(first, Math::log);
      case "log10" -> Numbers.approximate(first, Math::log10);
      case "to_date", "to_timestamp", "to_unix_timestamp" -> Times.of(result, Times.millis(first));
      case "min_timeuuid" -> timeUuid(TimeUuids.first(Times.millis(first)));
      case "max_timeuuid" -> timeUuid(TimeUuids.last(Times.millis(first)));
      case "floor" ->
          result == NativeType.TIME ? Times.floorOfDay(arguments) : Times.floor(arguments, result);

      default -> throw unknown(name);
    };
  }

  private static Atom cast(Atom atom, NativeType type) {
    if (atom.type() == type) {
      return atom;
    }
    return switch (type) {
      case ASCII, TEXT -> new Atom(type, new Scalar.Text(PlainForm.of(atom)));
      case DATE, TIMESTAMP -> Times.of(type, Times.millis(atom));
      default -> Numbers.of(type, atom.number());
    };
  }

  /** One of {@code + - * / %}. */
  public static Value operate(char operator, Atom left, Atom right, NativeType result) {
    return switch (right.scalar()) {
      case Scalar.Duration duration -> Times.shift(left, duration, operator == '+' ? 1 : -1);
      case Scalar.Text(String text) -> new Atom(result, new Scalar.Text(PlainForm.of(left) + text));
      default -> Numbers.apply(operator, left, right, result);
    };
  }

  private static Value timeUuid(UUID id) {
    return new Atom(NativeType.TIMEUUID, new Scalar.Uuid(id));
  }

  private static Refusal unknown(String name) {
    return Refusal.notModelled("the function " + name + "()");
  }
}
