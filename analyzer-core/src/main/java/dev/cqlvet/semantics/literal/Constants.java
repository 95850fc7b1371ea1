package dev.cqlvet.semantics.literal;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Scalar;
import java.util.List;
import java.util.Optional;

/**
 * Makes expressions of the text of values, including those that the server resolves only when it
 * runs.
 */
public record Constants(Context context) {

  /** The expression, or nothing if the text is no value of the type. */
  public Optional<Expr> read(NativeType type, String text, Term source) {
    if (type == NativeType.TIMESTAMP && text.equalsIgnoreCase("now")) {
      return Optional.of(new Expr.Call("current_timestamp", List.of(), false, type, source));
    }
    Optional<Expr> constant =
        Scalars.parse(type, text)
            .or(() -> oldForm(type, text))
            .map(value -> new Expr.Constant(value, type, source));
    return constant.isEmpty() && type == NativeType.INET && isHostName(text)
        ? Optional.of(new Expr.Opaque(type, source))
        : constant;
  }

  private Optional<Scalar> oldForm(NativeType type, String text) {
    return (type == NativeType.DATE || type == NativeType.TIMESTAMP)
            && context.allows(Leniency.OLD_FORMS)
        ? Temporals.tidied(text).flatMap(tidy -> Scalars.parse(type, tidy))
        : Optional.empty();
  }

  private static boolean isHostName(String text) {
    return text.equalsIgnoreCase("localhost") || text.matches("[A-Za-z0-9.-]+\\.[A-Za-z]{2,}");
  }
}
