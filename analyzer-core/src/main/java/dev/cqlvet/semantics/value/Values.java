package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.literal.Constants;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.lookup.Types;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Types the values of a statement on one table. */
public final class Values {
  private final Context context;
  private final Table table;
  private final Functions functions;

  public Values(Context context, Table table) {
    this.context = context;
    this.table = table;
    this.functions = new Functions(context, table);
  }

  public Expr bind(Term term, Receiver receiver) {
    return operand(term).bind(receiver);
  }

  /** Types a value outside the key of a write, which the server computes only if it writes it. */
  public Expr written(Term term, Receiver receiver) {
    try {
      return bind(term, receiver);
    } catch (FailedCall failure) {
      context.defer(failure);
      return new Expr.Opaque(receiver.type(), term);
    }
  }

  /**
   * Types the new value of a column. A tuple may be compared with one that is not frozen, but not
   * stored in it.
   */
  public Expr assigned(Term term, Column column) {
    Receiver receiver = Receiver.of(column);
    Expr value = column.isPrimaryKey() ? bind(term, receiver) : written(term, receiver);
    if (column.type().isMultiCell() && value.source() instanceof Term.Tuple) {
      context.defer(receiver.mismatch(term, "a tuple"));
    }
    return value;
  }

  /** Types what follows IN or BETWEEN as a list, each element by the given function. */
  public Expr choices(Term term, Receiver element, Function<Term, Expr> binder) {
    CqlType list = new CqlType.ListType(element.type(), false);
    String bare = element.name().startsWith("(") ? element.name() : "(" + element.name() + ")";
    return term instanceof Term.Choices choices
        ? new Expr.Elements(choices.elements().stream().map(binder).toList(), list, term)
        : bind(term, element.part("in" + bare, list));
  }

  /**
   * Checks that a function can mask a column, given the arguments that follow the column's value.
   */
  public void checkMask(ColumnDefinition.Mask mask, Column column) {
    Term.Call call = new Term.Call(mask.function(), mask.arguments(), mask.range());
    Stream<Operand> value =
        Stream.of(new Operand.Typed(new Expr.ColumnValue(column, column.type(), call)));
    List<Operand> arguments =
        Stream.concat(value, mask.arguments().stream().map(this::operand)).toList();
    Signature signature = functions.resolve(new Invocation(call, arguments), Optional.empty());
    boolean masks =
        signature.name().startsWith("mask_")
            || signature.name().contains(".")
            || !signature.returns().isKnown();
    if (signature.aggregate()
        || !masks
        || (signature.returns().isKnown()
            && column.type().isKnown()
            && Fit.of(signature.returns(), column.type()) != Fit.EXACT)) {
      throw Refusal.invalid(
          mask.range(),
          Refusal.name(mask.function().name()) + " cannot mask " + Refusal.name(column),
          "use a mask_ function, or one of your own, that returns " + column.type());
    }
    for (int i = 1; i < arguments.size(); i++) {
      arguments.get(i).bind(signature.parameter(i));
    }
  }

  Functions functions() {
    return functions;
  }

  Operand operand(Term term) {
    return switch (term) {
      case Term.Call _, Term.Cast _, Term.Arithmetic _, Term.Negation _ ->
          new CallOperand(Invocation.of(term, this::operand), functions);
      case Term.MapLiteral map -> pairs(map, this::operand, this::checkElement);
      case Term.UdtLiteral udt ->
          new FieldsOperand(
              term,
              udt.fields().stream().map(Term.FieldValue::field).toList(),
              udt.fields().stream().map(field -> operand(field.value())).toList());
      default -> structure(term, this::operand, this::checkElement);
    };
  }

  /** The operands that values and selectors have in common. */
  Operand structure(Term term, Function<Term, Operand> inner, Elements.Rule rule) {
    return switch (term) {
      case Term.Literal literal -> new LiteralOperand(literal, new Constants(context));
      case Term.ListLiteral list ->
          new ListOperand(term, list.elements().stream().map(inner).toList(), rule);
      case Term.SetLiteral set ->
          new SetOperand(term, set.elements().stream().map(inner).toList(), rule);
      case Term.Tuple tuple ->
          new TupleOperand(term, tuple.elements().stream().map(inner).toList());
      case Term.Hint hint ->
          new Operand.Hinted(
              term,
              new Types(context.catalog(), table.keyspace()).resolve(hint.type()),
              inner.apply(hint.value()),
              context);
      default -> new Operand.Open(term, context);
    };
  }

  static Operand pairs(Term.MapLiteral map, Function<Term, Operand> inner, Elements.Rule rule) {
    return new MapOperand(
        map,
        map.entries().stream().map(Term.Entry::key).map(inner).toList(),
        map.entries().stream().map(Term.Entry::value).map(inner).toList(),
        rule);
  }

  private Expr checkElement(Expr element) {
    if (!context.allows(Leniency.MARKERS_IN_COLLECTIONS)
        && element.contains(Expr.Bound.class::isInstance)) {
      throw Refusal.invalid(
          element.source().range(),
          "a marker cannot stand inside a collection's brackets",
          "bind the whole collection to one marker, or write `c[?] = ?` for a map's entry");
    }
    return Elements.present(element);
  }
}
