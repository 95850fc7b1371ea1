package dev.cqlvet.javasrc.library.driver;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.ClassLiteral;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The Java types that the drivers' typed setters and getters ask a codec for. */
final class Codecs {
  private static final String LOCAL_DATE = "com.datastax.driver.core.LocalDate";

  /** By what follows {@code set} or {@code get} in the method's name. */
  static final Map<String, JavaType> BY_SUFFIX = new LinkedHashMap<>();

  static {
    add("String", "java.lang.String");
    add("Boolean Bool", "boolean");
    add("Byte", "byte");
    add("Short", "short");
    add("Int", "int");
    add("Long Time", "long");
    add("Float", "float");
    add("Double", "double");
    add("Uuid UUID", "java.util.UUID");
    add("Instant", "java.time.Instant");
    add("LocalDate", "java.time.LocalDate");
    add("LocalTime", "java.time.LocalTime");
    add("Timestamp", "java.util.Date");
    add("Date", LOCAL_DATE);
    add("BigDecimal Decimal", "java.math.BigDecimal");
    add("BigInteger Varint", "java.math.BigInteger");
    add("ByteBuffer Bytes", "java.nio.ByteBuffer");
    add("InetAddress Inet", "java.net.InetAddress");
    add("CqlDuration", "com.datastax.oss.driver.api.core.data.CqlDuration");
    add("List", "java.util.List");
    add("Set", "java.util.Set");
    add("Map", "java.util.Map");
    add("UdtValue UDTValue TupleValue Vector Token BytesUnsafe Object", "?");
  }

  private Codecs() {}

  private static void add(String suffixes, String type) {
    for (String suffix : suffixes.split(" ", -1)) {
      BY_SUFFIX.put(suffix, JavaType.of(type));
    }
  }

  /** The type of an accessor whose class arguments, if it takes any, start at an index. */
  static JavaType of(Invocation call, int from) {
    List<JavaType> classes = new ArrayList<>();
    for (int i = from; i < call.count(); i++) {
      classes.add(typeOf(call.argument(i)));
    }
    JavaType named = BY_SUFFIX.get(call.name().substring("get".length()));
    if (named == null) {
      return classes.isEmpty() ? JavaType.UNKNOWN : classes.getFirst();
    }
    return named.isKnown() ? new JavaType(named.name(), classes) : named;
  }

  /** A {@code setDate} that takes the JDK's date shows driver 2, whose dates are timestamps. */
  static void noteOlderDates(Invocation setter) {
    if (setter.name().equals("setDate") && setter.argument(1).type().name().startsWith("java.")) {
      setter.machine().world().observations().codecFor(JavaType.of(LOCAL_DATE));
    }
  }

  /** The type that a class literal, or a {@code GenericType} of a collection, stands for. */
  private static JavaType typeOf(Value token) {
    return switch (token) {
      case ClassLiteral(JavaType type) -> type;
      case Value.Computed made when made.operator().equals("listOf") ->
          JavaType.of("java.util.List");
      case Value.Computed made when made.operator().equals("setOf") -> JavaType.of("java.util.Set");
      case Value.Computed made when made.operator().equals("mapOf") -> JavaType.of("java.util.Map");
      default -> JavaType.UNKNOWN;
    };
  }
}
