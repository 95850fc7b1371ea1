package dev.cqlvet.executor.value;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.cqlvet.executor.result.Datum;
import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Scalar;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Values as {@code SELECT JSON} and {@code toJson} write them, to the byte. */
public final class JsonForm {
  private JsonForm() {}

  public static String of(@Nullable Value value, CqlType type) {
    return switch (value) {
      case null -> "null";
      case Atom atom -> atom(atom);
      case Value.Items _, Value.Vector _ ->
          value.elements().stream()
              .map(element -> of(element, type.parts().getFirst()))
              .collect(joining(", ", "[", "]"));
      case Value.Entries entries -> map(entries, (CqlType.MapType) type);
      case Value.Fields fields -> fields(fields, type);
    };
  }

  /** Each row as an object. The rows of a SELECT JSON are that already. */
  public static List<String> rows(Outcome.Rows result) {
    boolean already = result.columns().equals(List.of(Outcome.Rows.JSON));
    return result.rows().stream()
        .map(row ->
            already && row.getFirst() instanceof TypedValue(Atom text, _)
                ? PlainForm.of(text)
                : object(result.columns(), row.stream().map(Datum::json).toList()))
        .toList();
  }

  /** A name that has capitals keeps the quotes that it needs in CQL. */
  public static String object(List<String> names, List<String> values) {
    StringJoiner object = new StringJoiner(", ", "{", "}");
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      object.add(
          quote(name.equals(name.toLowerCase(Locale.ROOT)) ? name : '"' + name + '"')
              + ": "
              + values.get(i));
    }
    return object.toString();
  }

  public static String quote(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  private static String atom(Atom atom) {
    if (atom.isEmpty()) {
      return quote("");
    }
    if (atom.scalar() instanceof Scalar.Real(double number) && !Double.isFinite(number)) {
      return "null";
    }
    if (atom.type() == NativeType.TIMESTAMP) {
      return quote(PlainForm.timestamp(atom, "yyyy-MM-dd HH:mm:ss.SSSX"));
    }
    return atom.type().isNumber() || atom.type() == NativeType.BOOLEAN
        ? PlainForm.of(atom)
        : quote(PlainForm.of(atom));
  }

  private static String map(Value.Entries entries, CqlType.MapType type) {
    StringJoiner object = new StringJoiner(", ", "{", "}");
    entries
        .map()
        .forEach((key, value) -> {
          String name = of(key, type.key());
          object.add((name.startsWith("\"") ? name : quote(name)) + ": " + of(value, type.value()));
        });
    return object.toString();
  }

  private static String fields(Value.Fields fields, CqlType type) {
    List<CqlType> types = type.parts();
    List<String> values =
        IntStream.range(0, types.size()).mapToObj(i -> of(fields.get(i), types.get(i))).toList();
    return type instanceof CqlType.UserType user
        ? object(user.fields().stream().map(CqlType.UserType.Field::name).toList(), values)
        : "[" + String.join(", ", values) + "]";
  }
}
