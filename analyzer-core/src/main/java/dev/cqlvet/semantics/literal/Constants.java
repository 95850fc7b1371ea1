package dev.cqlvet.semantics.literal;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.Optional;

/**
 * Makes expressions of the text of values, including those that the server resolves only when it
 * runs.
 */
public final class Constants {
  private Constants() {}

  /** The expression, or nothing if the text is no value of the type. */
  public static Optional<Expr> read(NativeType type, String text, Term source) {
    if (type == NativeType.TIMESTAMP && text.equalsIgnoreCase("now")) {
      return Optional.of(new Expr.Call("current_timestamp", List.of(), false, type, source));
    }
    Optional<Expr> constant =
        Scalars.parse(type, text).map(value -> new Expr.Constant(value, type, source));
    return constant.isEmpty() && type == NativeType.INET && isHostName(text)
        ? Optional.of(new Expr.Opaque(type, source))
        : constant;
  }

  private static boolean isHostName(String text) {
    return text.equalsIgnoreCase("localhost") || text.matches("[A-Za-z0-9.-]+\\.[A-Za-z]{2,}");
  }
}
