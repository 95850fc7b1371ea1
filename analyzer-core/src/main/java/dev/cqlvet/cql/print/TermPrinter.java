package dev.cqlvet.cql.print;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Relation;
import dev.cqlvet.cql.ast.Target;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.ast.TypeName;
import dev.cqlvet.source.MappedText;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes values, types and relations. */
public final class TermPrinter {
  private TermPrinter() {}

  public static String print(Term term) {
    return switch (term) {
      case Term.Literal literal ->
          switch (literal.kind()) {
            case STRING -> Words.string(literal.text());
            case BOOLEAN, UUID, BLOB -> literal.text().toLowerCase(Locale.ROOT);
            case INTEGER, FLOAT, DURATION -> literal.text();
          };
      case Term.Null _ -> "null";
      case Term.Marker marker -> marker.name().map(name -> ":" + print(name)).orElse("?");
      case Term.Hole _ -> String.valueOf(MappedText.HOLE);
      case Term.ListLiteral list -> "[" + print(list.elements()) + "]";
      case Term.SetLiteral set -> "{" + print(set.elements()) + "}";
      case Term.MapLiteral map ->
          "{"
              + join(map.entries(), entry -> print(entry.key()) + ": " + print(entry.value()))
              + "}";
      case Term.UdtLiteral udt ->
          "{"
              + join(udt.fields(), field -> print(field.field()) + ": " + print(field.value()))
              + "}";
      case Term.Tuple tuple -> "(" + print(tuple.elements()) + ")";
      case Term.Choices choices -> "(" + print(choices.elements()) + ")";
      case Term.Call call -> function(call.function()) + "(" + print(call.arguments()) + ")";
      case Term.Hint hint -> "(" + print(hint.type()) + ")" + print(hint.value());
      case Term.Cast cast -> "CAST(" + print(cast.value()) + " AS " + print(cast.type()) + ")";
      case Term.Arithmetic sum ->
          print(sum.left()) + " " + sum.operator() + " " + print(sum.right());
      case Term.Negation negation -> "- " + print(negation.value());
      case Term.ColumnRef column -> print(column.name());
      case Term.Field field -> print(field.owner()) + "." + print(field.field());
      case Term.Element element -> print(element.owner()) + "[" + print(element.key()) + "]";
      case Term.Slice slice ->
          print(slice.owner())
              + "["
              + slice.from().map(TermPrinter::print).orElse("")
              + ".."
              + slice.to().map(TermPrinter::print).orElse("")
              + "]";
      case Term.CountRows _ -> "COUNT(*)";
      case Term.Metadata metadata -> metadata.kind() + "(" + print(metadata.cell()) + ")";
    };
  }

  public static String print(TypeName type) {
    return switch (type) {
      case TypeName.Builtin builtin -> builtin.keyword();
      case TypeName.Named named ->
          qualifier(named.name()) + Words.quoteType(named.name().name().value());
      case TypeName.Custom custom -> Words.string(custom.className());
      case TypeName.Vector vector ->
          "vector<" + print(vector.element()) + ", " + print(vector.dimension()) + ">";
      case TypeName.Generic generic ->
          generic.constructor().name().toLowerCase(Locale.ROOT)
              + "<"
              + join(generic.arguments(), TermPrinter::print)
              + ">";
    };
  }

  public static String print(Name name) {
    return Words.quote(name.value());
  }

  public static String print(QualifiedName name) {
    return qualifier(name) + print(name.name());
  }

  static String print(List<Term> terms) {
    return join(terms, TermPrinter::print);
  }

  static String print(Target target) {
    return switch (target) {
      case Target.Whole whole -> print(whole.column());
      case Target.Element element -> print(element.column()) + "[" + print(element.key()) + "]";
      case Target.Field field -> print(field.column()) + "." + print(field.field());
      case Target.Columns columns -> names(columns.columns());
      case Target.Token token -> "token" + names(token.columns());
      case Target.CustomIndex index -> print(index.index());
      case Target.Hole _ -> String.valueOf(MappedText.HOLE);
    };
  }

  /** Relations, joined by AND. */
  public static String relations(List<Relation> relations) {
    return relations.stream().map(TermPrinter::relation).collect(Collectors.joining(" AND "));
  }

  static String names(List<Name> names) {
    return "(" + join(names, TermPrinter::print) + ")";
  }

  static String function(QualifiedName name) {
    String word = name.name().value();
    return qualifier(name) + (word.equals("token") ? word : Words.quoteFunction(word));
  }

  static <T> String join(List<T> items, Function<T, String> printer) {
    return items.stream().map(printer).collect(Collectors.joining(", "));
  }

  private static String qualifier(QualifiedName name) {
    return name.keyspace().map(keyspace -> print(keyspace) + ".").orElse("");
  }

  private static String relation(Relation relation) {
    String target = print(relation.target());
    if (relation.operator() == Operator.BETWEEN && relation.value() instanceof Term.Choices ends) {
      return target
          + " BETWEEN "
          + print(ends.elements().getFirst())
          + " AND "
          + print(ends.elements().getLast());
    }
    return switch (relation.target()) {
      case Target.Hole _ -> target;
      case Target.CustomIndex _ -> "expr(" + target + ", " + print(relation.value()) + ")";
      case Target.Cell _, Target.Columns _, Target.Token _ ->
          target + " " + relation.operator().symbol() + " " + print(relation.value());
    };
  }
}
