package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Names a column of a result as the server does. The selector is given typed too, to tell which
 * casts do nothing.
 */
record ResultNames(Functions functions, Expr typed) {
  String of(Term term) {
    return switch (term) {
      case Term.ColumnRef column -> column.name().value();
      case Term.Field field -> of(field.owner()) + "." + field.field().value();
      case Term.Element element -> of(element.owner()) + "[" + of(element.key()) + "]";
      case Term.Slice slice ->
          of(slice.owner())
              + "["
              + slice.from().map(this::of).orElse("")
              + ".."
              + slice.to().map(this::of).orElse("")
              + "]";
      case Term.Metadata metadata ->
          metadata.kind().name().toLowerCase(Locale.ROOT) + "(" + of(metadata.cell()) + ")";
      case Term.CountRows _ -> "count";
      case Term.Call call ->
          isCall(term, "count_rows")
              ? "count"
              : functions.homeOf(call).orElse("system")
                  + "."
                  + call.function().name().value()
                  + "("
                  + all(call.arguments())
                  + ")";
      case Term.Cast cast ->
          isCall(term, "cast")
              ? "cast("
                  + of(cast.value())
                  + " as "
                  + TermPrinter.print(cast.type()).replace("varchar", "text")
                  + ")"
              : of(cast.value());
      case Term.Arithmetic sum -> of(sum.left()) + " " + sum.operator() + " " + of(sum.right());
      case Term.Negation negation -> "-" + of(negation.value());
      case Term.Hint hint -> "(" + TermPrinter.print(hint.type()) + ")" + of(hint.value());
      case Term.ListLiteral list -> "[" + all(list.elements()) + "]";
      case Term.SetLiteral set -> "{" + all(set.elements()) + "}";
      case Term.Tuple tuple -> "(" + all(tuple.elements()) + ")";
      case Term.MapLiteral map ->
          map.entries().stream()
              .map(entry -> of(entry.key()) + ": " + of(entry.value()))
              .collect(Collectors.joining(", ", "{", "}"));
      case Term.Null _ -> "NULL";
      case Term.Marker _ -> "?";
      case Term.Literal literal ->
          literal.kind() == Term.Literal.Kind.STRING ? "'" + literal.text() + "'" : literal.text();
      case Term.UdtLiteral udt ->
          udt.fields().stream()
              .map(field -> field.field().value() + ": " + of(field.value()))
              .collect(Collectors.joining(", ", "{", "}"));
      case Term.Hole _, Term.Choices _ -> TermPrinter.print(term);
    };
  }

  private String all(List<Term> terms) {
    return terms.stream().map(this::of).collect(Collectors.joining(", "));
  }

  private boolean isCall(Term term, String function) {
    return typed.contains(part ->
        part instanceof Expr.Call call
            && call.function().equals(function)
            && call.source().range().equals(term.range()));
  }
}
