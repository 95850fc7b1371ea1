package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Operators;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Arithmetic that is written as a call, boxed numbers, and ids. */
final class NumberMethods {
  private static final JavaType UUID = JavaType.of("java.util.UUID");

  private NumberMethods() {}

  static void declare(Library library) {
    library
        .family()
        .in("java.lang", "Math StrictMath Integer Long")
        .in("com.google.common.primitives", "Ints Longs")
        .on("max min", call -> arithmetic(call, call.name()))
        .on("addExact sum", call -> arithmetic(call, "+"))
        .on("subtractExact", call -> arithmetic(call, "-"))
        .on("multiplyExact", call -> arithmetic(call, "*"))
        .on("floorDiv ceilDiv", call -> arithmetic(call, "/"))
        .on("abs", call -> call.computed(Operators.promoted(call.argument(0).type(), JavaType.INT)))
        .on(
            "clamp",
            call ->
                call.computed(Operators.promoted(call.argument(1).type(), call.argument(2).type())))
        .on("MAX_VALUE", NumberMethods::maximum)
        .on("toIntExact", call -> converted(call, call.argument(0), JavaType.INT))
        .on("checkedCast saturatedCast", call -> converted(call, call.argument(0), JavaType.INT))
        .on("valueOf", call -> converted(call, call.argument(0), call.self().type().unboxed()))
        .on("parseInt", Handlers.gives(JavaType.INT))
        .on("parseLong", Handlers.gives(JavaType.LONG))
        .on("toString", call -> call.isStatic() && call.count() == 1 ? call.text(0) : null);
    library
        .family()
        .in("java.lang", "Boolean")
        .on("TRUE FALSE", call -> call.constant(call.name().equals("TRUE")));
    library
        .anyReceiver()
        .on("intValue", call -> converted(call, call.self(), JavaType.INT))
        .on("longValue", call -> converted(call, call.self(), JavaType.LONG))
        .on("booleanValue", Handlers::self);
    library
        .family()
        .in("java.util", "UUID")
        .in("com.datastax.oss.driver.api.core.uuid", "Uuids")
        .in("com.datastax.driver.core.utils", "UUIDs")
        .on("randomUUID random timeBased", NumberMethods::freshId)
        .on("new fromString nameUUIDFromBytes startOf endOf", Handlers.gives(UUID))
        .on(
            "unixTimestamp",
            call -> TimeMethods.point(call, TimeUnit.MILLISECONDS, call.frozen(0)));
    library
        .family()
        .in("java.math", "BigDecimal BigInteger")
        .on("new valueOf add subtract multiply divide negate setScale", Handlers::alike);
  }

  private static @Nullable Value arithmetic(Invocation call, String operator) {
    return call.count() == 2
        ? Operators.arithmetic(operator, widened(call, call.frozen(0)), call.frozen(1), call.at())
        : null;
  }

  /**
   * A number as a method or a class for longs or doubles takes it: {@code mapToLong}, {@code
   * OptionalLong}.
   */
  static Value widened(Invocation call, Value number) {
    String names = call.self().type().simpleName() + call.name();
    JavaType type =
        names.contains("Long")
            ? JavaType.LONG
            : names.contains("Double") ? JavaType.DOUBLE : JavaType.UNKNOWN;
    return Operators.convert(number, type, call.at());
  }

  private static Value maximum(Invocation call) {
    return call.self().type().simpleName().equals("Integer")
        ? call.constant(Integer.MAX_VALUE)
        : call.constant(Long.MAX_VALUE);
  }

  private static Value converted(Invocation call, Value value, JavaType type) {
    return value.type().isNumber()
        ? Operators.convert(value, type, call.at())
        : call.computed(type);
  }

  /** The unknown operand makes it unlike the id of any other call. */
  private static Value freshId(Invocation call) {
    return new Value.Computed(call.name(), List.of(call.unknown(UUID)), UUID, call.at());
  }
}
