package dev.cqlvet.semantics.value;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Fields;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Types;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.List;
import java.util.Optional;

/** Types and names the items of a SELECT's list. */
public final class Selectors {
  private final Context context;
  private final Table table;
  private final Values values;

  public Selectors(Context context, Table table, Values values) {
    this.context = context;
    this.table = table;
    this.values = values;
  }

  public TypedStatement.Result result(Statement.Selector selector) {
    Expr value = select(selector.term());
    return new TypedStatement.Result(
        selector
            .alias()
            .map(Name::value)
            .orElseGet(() -> new ResultNames(values.functions(), value).of(selector.term())),
        value);
  }

  public Expr select(Term term) {
    return settle(operand(term));
  }

  private Expr settle(Operand operand) {
    Term term = operand.term();
    CqlType type =
        operand
            .exactType()
            .or(() ->
                context.allows(Leniency.FREE_QUERIES)
                    ? Optional.of(CqlType.Unknown.TYPE)
                    : Optional.empty())
            .orElseThrow(() ->
                invalid(
                    term.range(),
                    "the server cannot tell the type of this selector",
                    "mark it with its type, as in `(int) 1`; a column's name takes no single quotes"));
    if (type.contains(
        part -> part instanceof CqlType.SetType set && set.element() == NativeType.DURATION)) {
      throw invalid(
          term.range(), "durations have no order, so they cannot be in a set", "select a list");
    }
    return operand.bind(new Receiver("[selection]", type));
  }

  private Operand operand(Term term) {
    return switch (term) {
      case Term.ColumnRef name -> {
        Column column = context.column(table, name.name());
        yield new Operand.Typed(new Expr.ColumnValue(column, column.type(), term));
      }
      case Term.Field field -> new Operand.Typed(field(field));
      case Term.Element element -> new Operand.Typed(element(element));
      case Term.Slice slice -> new Operand.Typed(slice(slice));
      case Term.Metadata metadata -> new Operand.Typed(metadata(metadata));
      case Term.CountRows _ -> countRows(term);
      case Term.Call call
          when call.function().name().value().equals("count")
              && call.arguments().size() == 1
              && call.arguments().getFirst() instanceof Term.Literal ->
          countRows(term);
      case Term.Cast cast -> new Operand.Typed(cast(cast));
      case Term.Hint hint -> {
        Operand hinted = values.structure(term, this::operand, element -> element);
        hinted.exactType().ifPresent(type -> checkMarkedColumn(hint, type));
        yield marked(hint, hinted);
      }
      case Term.Call _, Term.Arithmetic _, Term.Negation _ ->
          new Operand.Typed(call(Invocation.of(term, this::operand)));
      case Term.MapLiteral map -> new Braces(map, this::operand);
      default -> values.structure(term, this::operand, element -> element);
    };
  }

  /** The server counts the elements of a vector only if none of them has a type of its own. */
  private Operand marked(Term.Hint hint, Operand hinted) {
    if (hinted.exactType().orElse(null) instanceof CqlType.VectorType vector
        && hint.value() instanceof Term.ListLiteral list
        && list.elements().size() != vector.dimension()
        && operand(list).exactType().isPresent()) {
      return new Operand.Typed(new Expr.Opaque(vector, hint));
    }
    return hinted.isVague() ? hinted : new Operand.Typed(settle(hinted));
  }

  /**
   * Among selectors the server freezes a type in brackets, which then suits only frozen columns.
   */
  private void checkMarkedColumn(Term.Hint hint, CqlType type) {
    if (hint.value() instanceof Term.ColumnRef name
        && !type.parts().isEmpty()
        && context.column(table, name.name()).type().isMultiCell()
        && !context.allows(Leniency.QUIRKS)) {
      throw invalid(
          hint.range(),
          "a column that is not frozen cannot be marked with its type",
          "remove the type in brackets");
    }
  }

  private static Operand countRows(Term term) {
    return new Operand.Typed(new Expr.Call("count_rows", List.of(), true, NativeType.BIGINT, term));
  }

  private Expr call(Invocation invocation) {
    Expr call = invocation.bind(values.functions().resolve(invocation, Optional.empty()), context);
    if (call.isAggregate()
        && call.children().stream().anyMatch(argument -> argument.contains(Expr::isAggregate))) {
      throw invalid(
          invocation.term().range(),
          "an aggregate cannot be given another aggregate",
          "select the inner one, and finish the sum in the application");
    }
    return call;
  }

  private Expr cast(Term.Cast cast) {
    Expr value = select(cast.value());
    // To the server, a descending column has a type of its own.
    boolean reversed =
        value instanceof Expr.ColumnValue of
            && of.column().descending()
            && !context.allows(Leniency.QUIRKS);
    return !reversed
            && value
                .type()
                .equals(new Types(context.catalog(), table.keyspace()).resolve(cast.type()))
        ? value
        : call(new Invocation(cast, List.of(new Operand.Typed(value))));
  }

  private Expr field(Term.Field field) {
    Term owner =
        field.owner() instanceof Term.Tuple(List<Term> inner, _) && inner.size() == 1
            ? inner.getFirst()
            : field.owner();
    Expr value = select(owner);
    return new Expr.Field(
        value, field.field().value(), Fields.typeOf(value.type(), field.field()), field);
  }

  private Expr element(Term.Element element) {
    Expr owner = select(element.owner());
    Receiver whole = keyed(owner, element);
    return new Expr.Element(owner, key(element.key(), whole), whole.element().type(), element);
  }

  private Expr slice(Term.Slice slice) {
    Expr owner = select(slice.owner());
    Receiver whole = keyed(owner, slice);
    return new Expr.Slice(
        owner,
        slice.from().map(from -> key(from, whole)),
        slice.to().map(to -> key(to, whole)),
        owner.type(),
        slice);
  }

  private Expr key(Term key, Receiver whole) {
    if (key instanceof Term.Null) {
      throw invalid(
          key.range(),
          "null cannot pick an element of a collection",
          "give a key, or leave that end of the range open");
    }
    return values.bind(key, whole.subscript());
  }

  private Receiver keyed(Expr owner, Term selection) {
    CqlType type = owner.type();
    boolean indexable = type instanceof CqlType.ListType && context.allows(Leniency.FREE_QUERIES);
    if (type.isKnown()
        && !(type instanceof CqlType.MapType || type instanceof CqlType.SetType || indexable)) {
      throw invalid(
          selection.range(),
          "elements can be selected from a map or a set, but this is of type " + type,
          "select the whole value");
    }
    return new Receiver(TermPrinter.print(owner.source()), type);
  }

  private Expr metadata(Term.Metadata metadata) {
    Expr cell = select(metadata.cell());
    if (cell.contains(
        part -> part instanceof Expr.ColumnValue value && value.column().isPrimaryKey())) {
      throw invalid(
          metadata.range(),
          metadata.kind() + " cannot be asked of a primary key column",
          "ask it of a column outside the key");
    }
    CqlType one = metadata.kind() == Term.Metadata.Kind.TTL ? NativeType.INT : NativeType.BIGINT;
    boolean many = cell.type().isMultiCell() && metadata.kind() != Term.Metadata.Kind.MAXWRITETIME;
    return new Expr.Metadata(
        metadata.kind(), cell, many ? new CqlType.ListType(one, true) : one, metadata);
  }
}
