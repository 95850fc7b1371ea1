package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.math.BigInteger;
import java.util.Locale;

/** Reads a literal's value from the source, since a digest holds no strings. */
final class Literals {
  private Literals() {}

  static Expr lower(Span at) {
    if (at.file().text().charAt(at.start()) == '"') {
      return new Expr.Literal(StringLiteral.decode(at), at);
    }
    String written = at.text();
    if (written.equals("null")) {
      return new Expr.Literal(new Value.Null(at), at);
    }
    try {
      return new Expr.Literal(new Value.Constant(constant(written), at), at);
    } catch (NumberFormatException _) {
      return new Expr.Other(at);
    }
  }

  private static Object constant(String written) {
    if (written.startsWith("'")) {
      return StringLiteral.unescape(written.substring(1, written.length() - 1)).charAt(0);
    }
    return written.equals("true") || written.equals("false")
        ? Boolean.valueOf(written)
        : number(written.replace("_", "").toLowerCase(Locale.ROOT));
  }

  private static Number number(String written) {
    boolean hex = written.startsWith("0x");
    if (hex ? written.contains("p") : written.chars().anyMatch(c -> ".efd".indexOf(c) >= 0)) {
      if (written.endsWith("f")) {
        return Float.valueOf(written);
      }
      return Double.valueOf(written);
    }
    boolean isLong = written.endsWith("l");
    String digits = isLong ? written.substring(0, written.length() - 1) : written;
    BigInteger value =
        hex || digits.startsWith("0b")
            ? new BigInteger(digits.substring(2), hex ? 16 : 2)
            : new BigInteger(digits, digits.startsWith("0") ? 8 : 10);
    if (isLong) {
      return value.longValue();
    }
    return value.intValue();
  }
}
