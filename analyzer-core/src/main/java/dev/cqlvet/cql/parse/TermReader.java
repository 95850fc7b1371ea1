package dev.cqlvet.cql.parse;

import static dev.cqlvet.cql.parse.Tokens.range;

import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.ast.TypeName;
import dev.cqlvet.cql.grammar.CqlParser;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Reads values and selectors. */
final class TermReader {
  private final Notes notes;
  private int depth;

  TermReader(Notes notes) {
    this.notes = notes;
  }

  /** Reads an expression in which no column may stand. */
  Term value(CqlParser.ExpressionContext expression) {
    return ValueCheck.require(selector(expression));
  }

  List<Term> values(CqlParser.@Nullable ExpressionsContext expressions) {
    return expressions == null ? List.of() : Names.each(expressions.expression(), this::value);
  }

  Term selector(CqlParser.ExpressionContext expression) {
    return expression.getChildCount() == 1
        ? operand((CqlParser.OperandContext) expression.getChild(0))
        : chain(expression.operand(), expression.ops);
  }

  List<Term> selectors(CqlParser.@Nullable ExpressionsContext expressions) {
    return expressions == null ? List.of() : Names.each(expressions.expression(), this::selector);
  }

  /** Joins operands by the operators between them, multiplication first. */
  Term chain(List<CqlParser.OperandContext> operands, List<Token> operators) {
    descend(operators.size(), operands.getFirst().getStart());
    Term sum = null;
    char sign = '+';
    Term product = operand(operands.getFirst());
    for (int i = 0; i < operators.size(); i++) {
      char operator = operators.get(i).getText().charAt(0);
      Term next = operand(operands.get(i + 1));
      if (operator == '+' || operator == '-') {
        sum = join(sum, sign, product);
        sign = operator;
        product = next;
      } else {
        product = join(product, operator, next);
      }
    }
    depth -= operators.size();
    return join(sum, sign, product);
  }

  Term count(CqlParser.CountContext count) {
    return count.marker() != null ? marker(count.marker()) : token(count.getStart());
  }

  Term marker(CqlParser.MarkerContext marker) {
    return notes.marker(Optional.ofNullable(marker.name()).map(Names::name), range(marker));
  }

  /** Reads a value that is one token. */
  static Term token(Token token) {
    String text = token.getText();
    Range range = range(token);
    return switch (token.getType()) {
      case CqlParser.STRING ->
          new Term.Literal(Term.Literal.Kind.STRING, Names.unquote(text), range);
      case CqlParser.INTEGER -> new Term.Literal(Term.Literal.Kind.INTEGER, text, range);
      case CqlParser.FLOAT, CqlParser.NAN, CqlParser.INFINITY ->
          new Term.Literal(Term.Literal.Kind.FLOAT, text, range);
      case CqlParser.TRUE, CqlParser.FALSE ->
          new Term.Literal(Term.Literal.Kind.BOOLEAN, text, range);
      case CqlParser.UUID -> new Term.Literal(Term.Literal.Kind.UUID, text, range);
      case CqlParser.BLOB -> new Term.Literal(Term.Literal.Kind.BLOB, text, range);
      case CqlParser.DURATION -> new Term.Literal(Term.Literal.Kind.DURATION, text, range);
      case CqlParser.NULL -> new Term.Null(range);
      case CqlParser.HOLE -> new Term.Hole(range);
      default -> new Term.ColumnRef(Names.name(token), range);
    };
  }

  Term atom(CqlParser.AtomContext atom) {
    return switch (atom) {
      case CqlParser.BoundContext bound -> marker(bound.marker());
      case CqlParser.CallContext call -> call(call);
      case CqlParser.TupleContext tuple ->
          new Term.Tuple(selectors(tuple.expressions()), range(atom));
      case CqlParser.ListContext list ->
          new Term.ListLiteral(selectors(list.expressions()), range(atom));
      case CqlParser.BracesContext braces -> braces(braces.entry(), range(atom));
      default -> token(atom.getStart());
    };
  }

  private static Term join(@Nullable Term left, char operator, Term right) {
    return left == null
        ? right
        : new Term.Arithmetic(left, operator, right, left.range().through(right.range()));
  }

  private Term operand(CqlParser.OperandContext operand) {
    descend(1, operand.getStart());
    Term term =
        switch (operand) {
          case CqlParser.NegationContext negation ->
              new Term.Negation(operand(negation.operand()), range(operand));
          case CqlParser.HintContext hint ->
              hinted(TypeReader.type(hint.type()), operand(hint.operand()), range(operand));
          default -> suffixed((CqlParser.PlainContext) operand);
        };
    depth--;
    return term;
  }

  /** A type in brackets binds tighter than the fields and subscripts after its value. */
  private static Term hinted(TypeName type, Term value, Range range) {
    UnaryOperator<Term> inner = owner -> hinted(type, owner, range.through(owner.range()));
    return switch (value) {
      case Term.Field field -> new Term.Field(inner.apply(field.owner()), field.field(), range);
      case Term.Element element ->
          new Term.Element(inner.apply(element.owner()), element.key(), range);
      case Term.Slice slice ->
          new Term.Slice(inner.apply(slice.owner()), slice.from(), slice.to(), range);
      default -> new Term.Hint(type, value, range);
    };
  }

  private Term suffixed(CqlParser.PlainContext operand) {
    int suffixes = operand.getChildCount() - 1;
    descend(suffixes, operand.getStart());
    Term term = atom((CqlParser.AtomContext) operand.getChild(0));
    for (int i = 1; i <= suffixes; i++) {
      term = suffix(term, (CqlParser.SuffixContext) operand.getChild(i));
    }
    depth -= suffixes;
    return term;
  }

  private Term suffix(Term owner, CqlParser.SuffixContext suffix) {
    Range range = owner.range().through(range(suffix));
    if (suffix.name() != null) {
      return owner instanceof Term.Hole
          ? new Term.Hole(range)
          : new Term.Field(owner, Names.name(suffix.name()), range);
    }
    return suffix.DOTS() == null
        ? new Term.Element(owner, value(suffix.from), range)
        : new Term.Slice(
            owner,
            Optional.ofNullable(suffix.from).map(this::value),
            Optional.ofNullable(suffix.to).map(this::value),
            range);
  }

  private Term braces(List<CqlParser.EntryContext> entries, Range range) {
    long pairs = entries.stream().filter(entry -> entry.value != null).count();
    if (pairs == 0) {
      return new Term.SetLiteral(Names.each(entries, entry -> selector(entry.key)), range);
    }
    if (pairs < entries.size()) {
      throw new Fault(
          range,
          "these braces mix elements with `key: value` pairs",
          "write a set as {a, b} and a map as {k: v}");
    }
    return new Term.MapLiteral(
        Names.each(entries, entry -> new Term.Entry(selector(entry.key), selector(entry.value))),
        range);
  }

  private Term call(CqlParser.CallContext call) {
    String word = call.functionName().getText().toLowerCase(Locale.ROOT);
    List<Term> arguments = selectors(call.expressions());
    Range range = range(call);
    if (call.star != null) {
      if (!word.equals("count")) {
        throw new Fault(range, "only COUNT takes `*`", "name a column");
      }
      return new Term.CountRows(range);
    }
    if (word.equals("cast") || call.type() != null) {
      if (word.equals("cast")
          && arguments.size() == 1
          && call.type() != null
          && TypeReader.type(call.type()) instanceof TypeName.Builtin type) {
        return new Term.Cast(arguments.getFirst(), type, range);
      }
      throw new Fault(
          range, "this is not a well-formed CAST", "write CAST(value AS type), with a native type");
    }
    return switch (word) {
      case "ttl" -> metadata(Term.Metadata.Kind.TTL, arguments, range);
      case "writetime" -> metadata(Term.Metadata.Kind.WRITETIME, arguments, range);
      case "maxwritetime" -> metadata(Term.Metadata.Kind.MAXWRITETIME, arguments, range);
      default -> new Term.Call(Names.function(call.functionName()), arguments, range);
    };
  }

  private static Term metadata(Term.Metadata.Kind kind, List<Term> arguments, Range range) {
    if (arguments.size() != 1 || !isCell(arguments.getFirst())) {
      throw new Fault(range, kind + " takes one column", "write " + kind + "(column)");
    }
    return new Term.Metadata(kind, arguments.getFirst(), range);
  }

  private static boolean isCell(Term term) {
    return switch (term) {
      case Term.Field field -> isCell(field.owner());
      case Term.Element element -> isCell(element.owner());
      case Term.Slice slice -> isCell(slice.owner());
      default -> term instanceof Term.ColumnRef || term instanceof Term.Hole;
    };
  }

  private void descend(int levels, Token at) {
    depth += levels;
    if (depth > Fault.MAX_NESTING) {
      throw Fault.tooDeep(range(at));
    }
  }
}
