package dev.cqlvet.semantics.literal;

import com.fasterxml.jackson.core.JsonToken;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.lookup.Fields;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Expr;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes a JSON document, which is a string literal, to typed values. */
public record JsonValues(Term.Literal source, Constants constants) {
  /** The document as a value of a type, for {@code fromJson}. */
  public Expr value(String name, CqlType type) {
    return value(parse(), name, type);
  }

  /** The document's members as the values of columns, for INSERT JSON. */
  public Map<Column, Expr> row(Function<Name, Column> columns) {
    if (!(parse() instanceof Json.Members object)) {
      throw Refusal.invalid(
          source.range(),
          "this JSON is not an object",
          "write one member for each column: '{\"id\": 1}'");
    }
    Map<Column, Expr> row = new LinkedHashMap<>();
    object
        .members()
        .forEach((key, json) -> {
          Column column = columns.apply(new Name(storedName(key), source.range()));
          row.put(column, value(json, column.name(), column.type()));
        });
    return row;
  }

  private Json parse() {
    return Json.parse(source.text())
        .orElseThrow(() ->
            Refusal.invalid(
                source.range(),
                "this string is not valid JSON",
                "put names and text in double quotes, and close every bracket"));
  }

  private static String storedName(String key) {
    return key.length() > 1 && key.startsWith("\"") && key.endsWith("\"")
        ? key.substring(1, key.length() - 1)
        : key.toLowerCase(Locale.ROOT);
  }

  private Expr value(Json json, String name, CqlType type) {
    if (json.isNull()) {
      return new Expr.Null(type, source);
    }
    return switch (type) {
      case CqlType.Unknown _ -> new Expr.Opaque(type, source);
      case NativeType scalar -> scalar(json, name, scalar);
      case CqlType.ListType _, CqlType.SetType _ -> elements(items(json, name, type), name, type);
      case CqlType.VectorType vector ->
          elements(sized(json, name, type, vector.dimension()), name, type);
      case CqlType.MapType map ->
          new Expr.Entries(
              members(json, name, type).entrySet().stream()
                  .map(entry ->
                      new Expr.Entry(
                          value(
                              new Json.Atom(JsonToken.VALUE_STRING, entry.getKey()),
                              name,
                              map.key()),
                          element(entry.getValue(), name, map.value())))
                  .toList(),
              type,
              source);
      case CqlType.TupleType tuple -> {
        List<Json> items = sized(json, name, type, tuple.elements().size());
        yield new Expr.Elements(
            IntStream.range(0, items.size())
                .mapToObj(i -> value(items.get(i), name, tuple.elements().get(i)))
                .toList(),
            type,
            source);
      }
      case CqlType.UserType user -> fields(members(json, name, type), name, user);
    };
  }

  private Expr fields(Map<String, Json> members, String name, CqlType.UserType type) {
    List<Expr> values =
        type.fields().stream()
            .<Expr>map(field -> new Expr.Null(field.type(), source))
            .collect(Collectors.toCollection(ArrayList::new));
    members.forEach((key, json) -> {
      int index = Fields.indexOf(type, new Name(storedName(key), source.range()));
      values.set(index, value(json, name, type.fields().get(index).type()));
    });
    return new Expr.Elements(List.copyOf(values), type, source);
  }

  private Expr elements(List<Json> items, String name, CqlType type) {
    return new Expr.Elements(
        items.stream().map(item -> element(item, name, type.parts().getFirst())).toList(),
        type,
        source);
  }

  private Expr element(Json json, String name, CqlType type) {
    if (json.isNull()) {
      throw Refusal.invalid(
          source.range(),
          "the JSON for " + Refusal.name(name) + " has null inside a collection",
          "leave that element out");
    }
    return value(json, name, type);
  }

  private List<Json> sized(Json json, String name, CqlType type, int size) {
    List<Json> items = items(json, name, type);
    if (items.size() != size) {
      throw mismatch(name, type, "give an array of exactly " + size);
    }
    return items;
  }

  private List<Json> items(Json json, String name, CqlType type) {
    if (unwrapped(json) instanceof Json.Items array) {
      return array.items();
    }
    throw mismatch(name, type, "give an array");
  }

  private Map<String, Json> members(Json json, String name, CqlType type) {
    if (unwrapped(json) instanceof Json.Members object) {
      return object.members();
    }
    throw mismatch(name, type, "give an object");
  }

  /** A collection may be JSON inside a string, as it must be where it is a map's key. */
  private static Json unwrapped(Json json) {
    return json instanceof Json.Atom(JsonToken kind, String text) && kind == JsonToken.VALUE_STRING
        ? Json.parse(text).orElse(json)
        : json;
  }

  private Expr scalar(Json json, String name, NativeType type) {
    Optional<Expr> value =
        json instanceof Json.Atom atom && takes(type, atom)
            ? constants.read(
                type, type == NativeType.BLOB ? atom.text().substring(2) : atom.text(), source)
            : Optional.empty();
    return value.orElseThrow(
        () -> mismatch(name, type, "give a string, or a number or boolean where the type is one"));
  }

  private static boolean takes(NativeType type, Json.Atom atom) {
    return switch (atom.kind()) {
      case VALUE_STRING ->
          type == NativeType.BLOB
              ? atom.text().startsWith("0x")
              : type != NativeType.VARINT || !atom.text().isEmpty();
      // The server wants a timestamp as a long, which a small number is not to its JSON reader.
      case VALUE_NUMBER_INT ->
          type.isNumber()
              || (type == NativeType.TIMESTAMP
                  && Scalars.parse(NativeType.INT, atom.text()).isEmpty());
      case VALUE_NUMBER_FLOAT -> type.isNumber();
      default -> type == NativeType.BOOLEAN;
    };
  }

  private Refusal mismatch(String name, CqlType type, String help) {
    return Refusal.invalid(
        source.range(), "the JSON for " + Refusal.name(name) + " is not a valid " + type, help);
  }
}
