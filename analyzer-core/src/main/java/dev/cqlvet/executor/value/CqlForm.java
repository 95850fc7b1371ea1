package dev.cqlvet.executor.value;

import static java.util.stream.Collectors.joining;

import dev.cqlvet.cql.Words;
import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.schema.CqlType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Values in CQL's brackets. The two forms differ only in how they write native values. */
public enum CqlForm {
  /** What a statement can hold. */
  LITERAL,
  /** What cqlsh prints inside a collection. */
  SHELL;

  private static final int FLOAT_DIGITS = 5;
  private static final int DOUBLE_DIGITS = 12;

  public String of(@Nullable Value value, CqlType type) {
    return switch (value) {
      case null -> "null";
      case Atom atom -> this == LITERAL ? literal(atom) : nestedInShell(atom);
      case Value.Items _, Value.Vector _ -> elements(value, type);
      case Value.Entries entries -> map(entries, (CqlType.MapType) type);
      case Value.Fields fields -> fields(fields, type);
    };
  }

  /** What cqlsh prints in a cell of a table. */
  static String cell(@Nullable Value value, CqlType type) {
    return value instanceof Atom atom ? inShell(atom) : SHELL.of(value, type);
  }

  private String elements(Value value, CqlType type) {
    String elements =
        value.elements().stream()
            .map(element -> of(element, type.parts().getFirst()))
            .collect(joining(", "));
    return type instanceof CqlType.SetType ? "{" + elements + "}" : "[" + elements + "]";
  }

  private String map(Value.Entries entries, CqlType.MapType type) {
    return entries.map().entrySet().stream()
        .map(entry -> of(entry.getKey(), type.key()) + ": " + of(entry.getValue(), type.value()))
        .collect(joining(", ", "{", "}"));
  }

  private String fields(Value.Fields fields, CqlType type) {
    List<CqlType> types = type.parts();
    IntStream indexes = IntStream.range(0, types.size());
    return type instanceof CqlType.UserType user
        ? indexes
            .mapToObj(i ->
                Words.quote(user.fields().get(i).name()) + ": " + of(fields.get(i), types.get(i)))
            .collect(joining(", ", "{", "}"))
        : indexes.mapToObj(i -> of(fields.get(i), types.get(i))).collect(joining(", ", "(", ")"));
  }

  private static String literal(Atom atom) {
    if (atom.isEmpty()) {
      return "blob_as_" + atom.type() + "(0x)";
    }
    String plain = PlainForm.of(atom);
    return switch (atom.type()) {
      case ASCII, TEXT, INET, DATE, TIME, TIMESTAMP -> Words.string(plain);
      case DURATION -> plain.isEmpty() ? "0s" : plain;
      default -> plain;
    };
  }

  private static String nestedInShell(Atom atom) {
    return switch (atom.type()) {
      case ASCII, TEXT, INET, TIMESTAMP -> Words.string(inShell(atom));
      default -> inShell(atom);
    };
  }

  private static String inShell(Atom atom) {
    if (atom.isEmpty()) {
      return "";
    }
    return switch (atom.type()) {
      case ASCII, TEXT -> escaped(PlainForm.of(atom));
      case BOOLEAN -> atom.equals(Atom.bool(true)) ? "True" : "False";
      case TIMESTAMP -> PlainForm.timestamp(atom, "yyyy-MM-dd HH:mm:ss.SSSSSSZ");
      case FLOAT -> rounded(atom.number().doubleValue(), FLOAT_DIGITS);
      case DOUBLE -> rounded(atom.number().doubleValue(), DOUBLE_DIGITS);
      default -> PlainForm.of(atom);
    };
  }

  /** Control characters are spelled out, so that a value cannot break the table or the terminal. */
  private static String escaped(String text) {
    StringBuilder shown = new StringBuilder();
    text.chars()
        .forEach(c ->
            shown.append(
                switch (c) {
                  case '\\' -> "\\\\";
                  case '\n' -> "\\n";
                  case '\r' -> "\\r";
                  case '\t' -> "\\t";
                  default ->
                      Character.isISOControl(c)
                          ? "\\x" + HexFormat.of().toHexDigits((byte) c)
                          : String.valueOf((char) c);
                }));
    return shown.toString();
  }

  private static String rounded(double number, int digits) {
    if (!Double.isFinite(number)) {
      return String.valueOf(number);
    }
    int magnitude = number == 0 ? 0 : (int) Math.log10(Math.abs(number));
    if (magnitude >= -4 && magnitude < digits) {
      return new BigDecimal(number)
          .round(new MathContext(digits + magnitude + 1))
          .stripTrailingZeros()
          .toPlainString();
    }
    return String.format(Locale.ROOT, "%." + (digits - 1) + "e", number)
        .replaceFirst("\\.?0*e", "e");
  }
}
