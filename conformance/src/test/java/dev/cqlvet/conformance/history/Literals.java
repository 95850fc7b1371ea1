package dev.cqlvet.conformance.history;

import static java.util.stream.Collectors.joining;

import dev.cqlvet.cql.Words;
import dev.cqlvet.executor.value.JsonForm;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Values for a history. It draws on only three of each type, so that writes meet; the three are
 * neighbours among samples chosen to tell the server's order from simpler ones.
 */
final class Literals {
  private final Dice dice;
  private final int offset;

  Literals(Dice dice) {
    this.dice = dice;
    this.offset = dice.between(0, 59);
  }

  private static List<String> samples(NativeType type) {
    return List.of(
        (switch (type) {
              case ASCII -> "'a'|'B'|'ab'|'a b'|'z'";
              case TEXT ->
                  "'a'|'b'|'B'|'é'|'it''s'|'😀'|'\uFF5E'|''|'a \"q\" \\'|'more than sixteen bytes, é'";
              case TINYINT -> "0|1|-1|127|-128|2";
              case SMALLINT -> "0|1|-1|300|-32768|2";
              case INT -> "0|1|2|3|-1|256|2147483647|-7|10|5";
              case BIGINT, COUNTER -> "0|1|2|-1|4294967296|-300|9223372036854775807|7";
              case VARINT -> "0|1|-1|128|-129|123456789012345678901234567890";
              case DECIMAL -> "0|1.5|-2.25|10|0.001|1E+3|99.99";
              case FLOAT -> "0|1.5|-2.25|0.1|1e10|3";
              case DOUBLE -> "0|1.5|-2.25|0.1|1e100|-0.0|1e-7";
              case BOOLEAN -> "true|false";
              case BLOB -> "0x00|0xff|0x0102|0x7f80|0x|0xcafe";
              case INET -> "'127.0.0.1'|'10.0.0.200'|'::1'|'200.1.1.1'|'2001:db8::ff'";
              case DATE -> "'2024-02-29'|'1970-01-01'|'1969-12-31'|'2031-12-31'|'2024-03-01'";
              case TIME -> "'00:00:00'|'08:15:30.5'|'23:59:59.999999999'|'12:00:00'";
              case TIMESTAMP ->
                  "'2024-01-31 10:00:00+0000'|0|'2024-01-31T10:00:00.123Z'|-86400001|1700000000000|'2024-06-01 00:00+0200'";
              case DURATION -> "1h30m|2d|-3mo|1y2mo3d4h5m6s7ms8us9ns|90s";
              case UUID ->
                  "00000000-0000-4000-8000-000000000001|f0000000-0000-4000-8000-000000000000|00000001-0000-1001-8000-000000000000"
                      + "|ffffffff-0000-1000-8000-0000000000ff|ffffffff-0000-1000-8000-000000000001";
              case TIMEUUID ->
                  "00000001-0000-11ef-8000-000000000000|ffffffff-0000-11ee-8000-0000000000ff|ffffffff-0000-11ee-8000-000000000001"
                      + "|50554d6e-29bb-11e5-b345-feff819cdc9f";
            })
            .split("\\|"));
  }

  String cql(CqlType type) {
    return switch (type) {
      case NativeType simple ->
          samples(simple).get((offset + dice.between(0, 2)) % samples(simple).size());
      case CqlType.ListType list -> "[" + elements(() -> cql(list.element())) + "]";
      case CqlType.SetType set -> "{" + elements(() -> cql(set.element())) + "}";
      case CqlType.MapType map ->
          keys(map.key())
              .map(key -> key + ": " + cql(map.value()))
              .collect(joining(", ", "{", "}"));
      case CqlType.VectorType vector ->
          "["
              + dice.repeat(vector.dimension(), vector.dimension(), () -> cql(vector.element()))
              + "]";
      case CqlType.TupleType tuple ->
          tuple.elements().stream().map(this::cqlOrNull).collect(joining(", ", "(", ")"));
      case CqlType.UserType user ->
          dice.some(user.fields(), 3).stream()
              .map(field -> Words.quote(field.name()) + ": " + cqlOrNull(field.type()))
              .collect(joining(", ", "{", "}"));
      case CqlType.Unknown _ -> throw new IllegalArgumentException(type.toString());
    };
  }

  /** Of two values for one key the server keeps either, and a composite key has many spellings. */
  private Stream<String> keys(CqlType type) {
    int most = type instanceof NativeType ? 3 : 1;
    return Stream.generate(() -> cql(type))
        .limit(dice.percent(8) ? 0 : dice.between(1, most))
        .distinct();
  }

  /** As a partition key must be, and a collection that is to be ordered. */
  String notEmpty(CqlType type) {
    return Stream.generate(() -> cql(type))
        .filter(value -> !List.of("''", "0x", "[]", "{}").contains(value))
        .findFirst()
        .orElseThrow();
  }

  String cqlOrNull(CqlType type) {
    return dice.percent(12) ? "null" : cql(type);
  }

  String json(CqlType type) {
    return switch (type) {
      case NativeType simple ->
          simple.isNumber() || simple == NativeType.BOOLEAN ? cql(type) : jsonString(simple);
      case CqlType.ListType _, CqlType.SetType _ ->
          "[" + elements(() -> json(type.parts().getFirst())) + "]";
      case CqlType.MapType map ->
          "{" + dice.repeat(0, 1, () -> jsonKey(json(map.key())) + ": " + json(map.value())) + "}";
      case CqlType.VectorType vector ->
          "["
              + dice.repeat(vector.dimension(), vector.dimension(), () -> json(vector.element()))
              + "]";
      case CqlType.TupleType tuple ->
          tuple.elements().stream().map(this::json).collect(joining(", ", "[", "]"));
      case CqlType.UserType user ->
          dice.some(user.fields(), 3).stream()
              .map(field -> jsonField(field.name(), json(field.type())))
              .collect(joining(", ", "{", "}"));
      case CqlType.Unknown _ -> throw new IllegalArgumentException(type.toString());
    };
  }

  static String jsonField(String name, String value) {
    return JsonForm.quote(Words.quote(name)) + ": " + value;
  }

  private String jsonString(NativeType type) {
    return JsonForm.quote(cql(type).replaceAll("^'|'$", "").replace("''", "'"));
  }

  private static String jsonKey(String json) {
    return json.startsWith("\"") ? json : JsonForm.quote(json);
  }

  private String elements(Supplier<String> element) {
    return dice.percent(8) ? "" : dice.repeat(1, 3, element);
  }
}
