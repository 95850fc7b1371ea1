package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Relation;
import dev.cqlvet.cql.ast.Target;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Index;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.value.FailedCall;
import dev.cqlvet.semantics.value.Receiver;
import dev.cqlvet.semantics.value.Values;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Types the relations of a WHERE clause, one at a time. */
record Relations(Context context, Table table, Values values) {
  List<Restriction> restrictions(List<Relation> where) {
    List<Restriction> typed = new ArrayList<>();
    for (Relation relation : where) {
      try {
        typed.add(restriction(relation));
      } catch (FailedCall failure) {
        typed.add(neverComputed(relation, where).orElseThrow(() -> failure));
      }
    }
    return List.copyOf(typed);
  }

  /** The server computes a key from the left, and stops at a column that is {@code IN ()}. */
  private Optional<Restriction> neverComputed(Relation relation, List<Relation> where) {
    List<Relation> empty = where.stream().filter(Relations::listsNothing).toList();
    return keyColumn(relation)
        .filter(column -> empty.stream().anyMatch(other -> mayPrecede(other, column)))
        .map(column ->
            new Restriction.OnColumn(
                column,
                relation.operator(),
                new Expr.Opaque(column.type(), relation.value()),
                relation.range()));
  }

  private static boolean listsNothing(Relation relation) {
    return relation.value() instanceof Term.Choices list && list.elements().isEmpty();
  }

  private boolean mayPrecede(Relation relation, Column column) {
    return keyColumn(relation).map(table.columns()::indexOf).orElse(-1)
        < table.columns().indexOf(column);
  }

  private Optional<Column> keyColumn(Relation relation) {
    return relation.target() instanceof Target.Whole whole
        ? table.column(whole.column().value()).filter(Column::isPrimaryKey)
        : Optional.empty();
  }

  private Restriction restriction(Relation relation) {
    Operator operator = relation.operator();
    if (operator == Operator.NE && !context.allows(Leniency.FREE_QUERIES)) {
      throw invalid(
          relation.range(),
          "WHERE cannot test with `!=`",
          "use IN with the values that you want, or filter in the application");
    }
    Comparisons comparisons = new Comparisons(values);
    return switch (relation.target()) {
      case Target.Whole whole when isSearch(whole) -> {
        context.meetHole();
        yield opaque(relation);
      }
      case Target.Whole whole ->
          comparisons.onColumn(
              restrictable(context.column(table, whole.column()), relation), relation);
      case Target.Element element -> onEntry(entries(element, relation), element, relation);
      case Target.Field field ->
          comparisons.onField(context.column(table, field.column()), field, relation);
      case Target.Columns tuple -> onTuple(tuple, relation);
      case Target.Token token -> onToken(token, relation);
      case Target.CustomIndex _, Target.Hole _ -> opaque(relation);
    };
  }

  /**
   * DataStax Enterprise adds this column to a table that it searches, and answers by other rules.
   */
  private boolean isSearch(Target.Whole target) {
    return target.column().value().equals("solr_query") && context.allows(Leniency.QUIRKS);
  }

  private Column restrictable(Column column, Relation relation) {
    boolean compares = !relation.operator().isContains() && relation.operator() != Operator.IS_NOT;
    if (column.type().isMultiCell()
        && (compares || column.type() instanceof CqlType.UserType)
        && !context.allows(Leniency.FREE_QUERIES)) {
      throw invalid(
          relation.range(),
          name(column) + " is not frozen, so WHERE cannot compare it as a whole",
          column.type() instanceof CqlType.UserType
              ? "freeze the column, or copy the field to a column of its own"
              : "use CONTAINS, or freeze the column");
    }
    if (relation.operator().isContains()
        && column.descending()
        && !context.allows(Leniency.QUIRKS)) {
      throw invalid(
          relation.range(),
          "the server cannot look inside " + name(column) + ", which is in descending order",
          "compare the whole value");
    }
    return column;
  }

  private Column entries(Target.Element element, Relation relation) {
    Column column = context.column(table, element.column());
    if (context.allows(Leniency.FREE_QUERIES) && column.type() instanceof CqlType.Container) {
      return column;
    }
    if (column.type().isKnown()
        && !(column.type() instanceof CqlType.MapType map && !map.frozen())) {
      throw invalid(
          element.range(),
          "WHERE can test an entry of a map that is not frozen, but "
              + name(column)
              + " is of type "
              + column.type(),
          "use CONTAINS on a collection, or compare the whole value");
    }
    if (relation.operator() != Operator.EQ && !context.allows(Leniency.FREE_QUERIES)) {
      throw invalid(
          relation.range(),
          "WHERE can test an entry of a map only with `=`",
          "keep values that need ranges in a column of their own");
    }
    return column;
  }

  private Restriction onEntry(Column column, Target.Element element, Relation relation) {
    Restriction.OnElement test = new Comparisons(values).onElement(column, element, relation);
    ColumnParts.picksNothing(column, test.key())
        .ifPresent(refusal -> {
          throw refusal;
        });
    return test;
  }

  private Restriction onTuple(Target.Columns tuple, Relation relation) {
    List<Column> columns = resolve(tuple.columns());
    if (context.knowsAll(table) && Collections.indexOfSubList(table.clustering(), columns) < 0) {
      throw invalid(
          tuple.range(),
          "a tuple in WHERE must be of neighbouring clustering columns, in their order",
          table.clustering().isEmpty()
              ? name(table) + " has none: test each column by itself"
              : "those of " + name(table) + " are " + Refusal.columns(table.clustering()));
    }
    String label = columns.stream().map(Column::name).collect(Collectors.joining(",", "(", ")"));
    Receiver whole =
        new Receiver(label, new CqlType.TupleType(columns.stream().map(Column::type).toList()));
    Function<Term, Expr> binder =
        term ->
            term instanceof Term.Tuple row ? row(row, columns, whole) : values.bind(term, whole);
    Expr value =
        Comparisons.takesChoices(relation.operator())
            ? values.choices(relation.value(), whole, binder)
            : binder.apply(relation.value());
    return new Restriction.OnTuple(columns, relation.operator(), value, relation.range());
  }

  private Expr row(Term.Tuple row, List<Column> columns, Receiver whole) {
    if (row.elements().size() == columns.size()) {
      return new Expr.Elements(
          IntStream.range(0, columns.size())
              .mapToObj(i -> values.bind(row.elements().get(i), Receiver.of(columns.get(i))))
              .toList(),
          whole.type(),
          row);
    }
    if (row.elements().stream().noneMatch(Term.Hole.class::isInstance)
        && !MappedText.hasHole(whole.name())) {
      throw invalid(
          row.range(),
          "this tuple has " + row.elements().size() + " values for " + columns.size() + " columns",
          "give one value for each column");
    }
    context.meetHole();
    return new Expr.Opaque(whole.type(), row);
  }

  private Restriction onToken(Target.Token token, Relation relation) {
    List<Column> columns = resolve(token.columns());
    if (context.knowsAll(table) && !columns.equals(table.partitionKey())) {
      throw invalid(
          token.range(),
          "token() must be given the whole partition key, in its order",
          "that of " + name(table) + " is " + Refusal.columns(table.partitionKey()));
    }
    return new Restriction.OnToken(
        columns,
        relation.operator(),
        new Comparisons(values)
            .compared(new Receiver("partition key token", NativeType.BIGINT), relation),
        relation.range());
  }

  Restriction opaque(Relation relation) {
    if (relation.target() instanceof Target.CustomIndex custom
        && table.isComplete()
        && !custom.index().name().hasHole()
        && table.indexes().stream()
            .noneMatch(index ->
                index.kind() == Index.Kind.CUSTOM
                    && index.name().equals(custom.index().name().value()))) {
      throw invalid(
          custom.range(),
          name(table) + " has no index " + name(custom.index().name()) + " that takes expressions",
          "only an index of a class of your own does: test the column itself");
    }
    String label =
        relation.target() instanceof Target.Whole whole
            ? whole.column().value()
            : "custom index expression";
    return new Restriction.Opaque(
        relation.operator(),
        values.bind(relation.value(), new Receiver(label, CqlType.Unknown.TYPE)),
        relation.range());
  }

  private List<Column> resolve(List<Name> names) {
    return names.stream().map(name -> context.column(table, name)).toList();
  }
}
