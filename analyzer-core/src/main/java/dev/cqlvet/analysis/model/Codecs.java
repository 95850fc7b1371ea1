package dev.cqlvet.analysis.model;

import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;

/** Which Java types the drivers' built-in codecs take for each CQL type. */
public final class Codecs {
  private Codecs() {}

  /** The Java type that a driver wants for a native type, as {@link JavaType#unboxed} names it. */
  public static String javaTypeOf(NativeType type, Api api) {
    boolean driver3 = api == Api.DRIVER_3;
    return switch (type) {
      case ASCII, TEXT -> "java.lang.String";
      case BIGINT, COUNTER -> "long";
      case INT -> "int";
      case SMALLINT -> "short";
      case TINYINT -> "byte";
      case BOOLEAN -> "boolean";
      case DOUBLE -> "double";
      case FLOAT -> "float";
      case DECIMAL -> "java.math.BigDecimal";
      case VARINT -> "java.math.BigInteger";
      case BLOB -> "java.nio.ByteBuffer";
      case INET -> "java.net.InetAddress";
      case UUID, TIMEUUID -> "java.util.UUID";
      case TIMESTAMP -> driver3 ? "java.util.Date" : "java.time.Instant";
      case DATE -> driver3 ? "com.datastax.driver.core.LocalDate" : "java.time.LocalDate";
      case TIME -> driver3 ? "long" : "java.time.LocalTime";
      case DURATION ->
          driver3
              ? "com.datastax.driver.core.Duration"
              : "com.datastax.oss.driver.api.core.data.CqlDuration";
    };
  }

  /** The CQL type in which values of a Java type are usually stored, or the unknown type. */
  public static CqlType usualType(JavaType type) {
    return switch (type.unboxed().name()) {
      case "java.lang.String" -> NativeType.TEXT;
      case "long" -> NativeType.BIGINT;
      case "int" -> NativeType.INT;
      case "short" -> NativeType.SMALLINT;
      case "byte" -> NativeType.TINYINT;
      case "boolean" -> NativeType.BOOLEAN;
      case "double" -> NativeType.DOUBLE;
      case "float" -> NativeType.FLOAT;
      case "java.math.BigDecimal" -> NativeType.DECIMAL;
      case "java.math.BigInteger" -> NativeType.VARINT;
      case "java.nio.ByteBuffer" -> NativeType.BLOB;
      case "java.net.InetAddress" -> NativeType.INET;
      case "java.util.UUID" -> NativeType.UUID;
      case "java.util.Date",
          "java.time.Instant",
          "java.time.LocalDateTime",
          "java.time.ZonedDateTime",
          "java.time.OffsetDateTime" ->
          NativeType.TIMESTAMP;
      case "java.time.LocalDate", "com.datastax.driver.core.LocalDate" -> NativeType.DATE;
      case "java.time.LocalTime" -> NativeType.TIME;
      case "java.util.List", "java.util.ArrayList", "java.util.LinkedList" ->
          new CqlType.ListType(partType(type, 0), false);
      case "java.util.Set",
          "java.util.HashSet",
          "java.util.LinkedHashSet",
          "java.util.SortedSet",
          "java.util.TreeSet" ->
          new CqlType.SetType(partType(type, 0), false);
      case "java.util.Map",
          "java.util.HashMap",
          "java.util.LinkedHashMap",
          "java.util.SortedMap",
          "java.util.TreeMap" ->
          new CqlType.MapType(partType(type, 0), partType(type, 1), false);
      default -> CqlType.Unknown.TYPE;
    };
  }

  private static CqlType partType(JavaType collection, int index) {
    return usualType(collection.argument(index)).freeze();
  }
}
