package dev.cqlvet.analysis.demo;

import static java.util.stream.Collectors.joining;

import dev.cqlvet.cql.Words;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HexFormat;
import java.util.UUID;

/**
 * Literals of every type. From 0 to 26, samples of a type differ and ascend, where it has so many.
 */
public final class Samples {
  static final int LOWEST = 0;
  static final int HIGHEST = 26;

  private Samples() {}

  /** The sample with this number; a collection has one element. */
  public static String of(CqlType type, int n) {
    return switch (type) {
      case NativeType simple -> of(simple, n);
      case CqlType.ListType list -> "[" + of(list.element(), n) + "]";
      case CqlType.SetType set -> "{" + of(set.element(), n) + "}";
      case CqlType.MapType map -> "{" + of(map.key(), n) + ": " + of(map.value(), n) + "}";
      case CqlType.TupleType tuple ->
          tuple.elements().stream().map(part -> of(part, n)).collect(joining(", ", "(", ")"));
      case CqlType.VectorType vector ->
          Collections.nCopies(vector.dimension(), of(vector.element(), n)).toString();
      case CqlType.UserType user ->
          user.fields().stream()
              .map(field -> Words.quote(field.name()) + ": " + of(field.type(), n))
              .collect(joining(", ", "{", "}"));
      case CqlType.Unknown _ -> of(NativeType.TEXT, n);
    };
  }

  private static String of(NativeType type, int n) {
    String hex = HexFormat.of().toHexDigits((byte) n);
    return switch (type) {
      case TEXT, ASCII -> n == 0 ? "'0'" : "'" + (char) ('a' + (n - 1) % 26) + "'";
      case TINYINT, SMALLINT, INT, BIGINT, VARINT, COUNTER -> Integer.toString(n);
      case FLOAT, DOUBLE, DECIMAL -> n + ".5";
      case BOOLEAN -> Boolean.toString(n % 2 == 0);
      case UUID -> "00000000-0000-4000-8000-0000000000" + hex;
      case TIMEUUID -> "000000" + hex + "-0000-1200-8000-000000000000";
      case DATE, TIMESTAMP -> day(n) + (type == NativeType.DATE ? "'" : " 00:00:00+0000'");
      case TIME -> "'12:" + (10 + n) + ":00'";
      case DURATION -> n + "h";
      case INET -> "'192.0.2." + n + "'";
      case BLOB -> "0x" + hex;
    };
  }

  private static String day(int n) {
    return "'" + LocalDate.of(2026, 5, 31).plusDays(n);
  }
}
