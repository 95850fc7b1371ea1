package dev.cqlvet.analysis.model;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Infers a table from the statements on it. A type that nothing shows stays unknown. */
final class TableEvidence {
  private static final CqlType UNKNOWN = CqlType.Unknown.TYPE;
  private static final List<String> LIST_CALLS =
      List.of("setIdx(", "listElt(", "setListValue(", "atIndex(");

  private final Map<String, CqlType> types = new LinkedHashMap<>();

  private TableEvidence() {}

  static Table of(List<WriteRun> writes, List<QueryRun> queries, List<RowRead> reads) {
    Table declared =
        Stream.concat(writes.stream(), queries.stream())
            .map(Run::table)
            .max(Comparator.comparing(Table::knowledge))
            .orElseThrow();
    if (declared.isComplete()) {
      return declared;
    }
    TableEvidence evidence = new TableEvidence();
    declared.columns().forEach(column -> evidence.note(column.name(), column.type()));
    writes.forEach(evidence::read);
    queries.forEach(evidence::read);
    reads.forEach(evidence::read);
    return evidence.fill(declared, declared.hasKnownKey() ? List.of() : key(writes, queries));
  }

  /** An UPDATE must name the whole key, and a DELETE or SELECT mostly names the start of it. */
  private static List<String> key(List<WriteRun> writes, List<QueryRun> queries) {
    List<? extends Run> updates = writes.stream().filter(WriteRun::isUpdate).toList();
    Stream<? extends Run> witnesses =
        updates.isEmpty()
            ? Stream.concat(
                writes.stream(),
                queries.stream().filter(query -> query.typed().source().allowFiltering().isEmpty()))
            : updates.stream();
    return witnesses
        .map(run ->
            run.where().stream()
                .filter(Restriction.OnColumn.class::isInstance)
                .map(test -> test.columns().getFirst().name())
                .distinct()
                .toList())
        .max(Comparator.comparingInt(List::size))
        .orElse(List.of());
  }

  private Table fill(Table declared, List<String> key) {
    List<Column> columns = new ArrayList<>();
    for (String name : key) {
      Column.Role role = columns.isEmpty() ? Column.Role.PARTITION_KEY : Column.Role.CLUSTERING;
      columns.add(new Column(name, types.getOrDefault(name, UNKNOWN), role));
    }
    types.forEach((name, type) -> {
      if (!key.contains(name)) {
        columns.add(declared.column(name).orElse(Column.unknown(name)).withType(type));
      }
    });
    return declared.withColumns(columns);
  }

  private void read(QueryRun query) {
    read(query, query.where());
    query.typed().results().stream()
        .flatMap(result -> result.value().flatten())
        .forEach(part -> {
          if (part instanceof Expr.ColumnValue value) {
            note(value.column().name(), UNKNOWN);
          }
        });
  }

  private void read(RowRead read) {
    TypedStatement.Select query = read.queries().getFirst().typed();
    if (query.source().json()) {
      return;
    }
    Optional<String> column =
        query.source().selectors().isEmpty()
            ? Text.constantOf(read.getter().column()).map(name -> name.toLowerCase(Locale.ROOT))
            : read.positionIn(query)
                .flatMap(at ->
                    query.results().get(at).value() instanceof Expr.ColumnValue value
                        ? Optional.of(value.column().name())
                        : Optional.empty());
    column.ifPresent(name -> note(name, Codecs.usualType(read.getter().type())));
  }

  private void read(WriteRun write) {
    read(write, write.where());
    for (Operation change : write.typed().operations()) {
      note(change.column().name(), shownBy(change, write));
    }
    read(write, write.tests());
  }

  private void read(Run run, List<Restriction> tests) {
    for (Restriction test : tests) {
      boolean comparesValue =
          test instanceof Restriction.OnColumn
              && (test.operator() == Operator.EQ || test.operator().isSlice());
      for (Column column : test.columns()) {
        note(column.name(), comparesValue ? typeOf(test.value(), run) : UNKNOWN);
      }
    }
  }

  private static CqlType shownBy(Operation change, Run run) {
    CqlType operand = change.operand().map(term -> typeOf(term, run)).orElse(UNKNOWN);
    return switch (change) {
      case Operation.Assign _, Operation.AddAll _ -> operand;
      case Operation.Increment _, Operation.Decrement _ -> NativeType.COUNTER;
      case Operation.Append _, Operation.Prepend _ ->
          operand instanceof CqlType.ListType ? operand : new CqlType.ListType(UNKNOWN, false);
      case Operation.SetAtIndex _, Operation.DeleteAtIndex _ ->
          new CqlType.ListType(operand, false);
      case Operation.Put put -> new CqlType.MapType(typeOf(put.key(), run), operand, false);
      case Operation.SetField set ->
          new CqlType.UserType(
              "",
              set.column().name() + "_type",
              List.of(new CqlType.UserType.Field(set.field(), operand)),
              false);
      case Operation.UntypedAdd _ -> isWhole(operand) ? NativeType.COUNTER : operand;
      // A set is also what is subtracted from a map.
      case Operation.UntypedSubtract _, Operation.RemoveAll _ ->
          isWhole(operand)
              ? NativeType.COUNTER
              : operand instanceof CqlType.ListType ? operand : UNKNOWN;
      case Operation.UntypedSetElement set when isPosition(set.key(), run) ->
          new CqlType.ListType(operand, false);
      case Operation.UntypedDeleteElement delete when isPosition(delete.key(), run) ->
          new CqlType.ListType(UNKNOWN, false);
      case Operation.UntypedSetElement set -> {
        CqlType key = typeOf(set.key(), run);
        yield key.isKnown() && key != NativeType.INT
            ? new CqlType.MapType(key, operand, false)
            : UNKNOWN;
      }
      case Operation.DeleteColumn _,
          Operation.DeleteKey _,
          Operation.DeleteField _,
          Operation.UntypedDeleteElement _ ->
          UNKNOWN;
    };
  }

  private static boolean isPosition(Expr key, Run run) {
    return isListCall(key, run)
        || (run.argument(key).value() instanceof Value.Computed search
            && search.operator().equals("indexOf")
            && search.operands().getFirst().type().simpleName().endsWith("List"));
  }

  /** Whether the brackets around a key are made by a builder's method that is meant for lists. */
  private static boolean isListCall(Expr key, Run run) {
    return run.written().text().pieceAt(key.source().range().start() - 1)
            instanceof MappedText.Generated(_, Span call)
        && LIST_CALLS.stream().anyMatch(call.text()::contains);
  }

  private static boolean isWhole(CqlType type) {
    return type instanceof NativeType number && number.isInteger();
  }

  private static CqlType typeOf(Expr term, Run run) {
    if (term.type().isKnown()) {
      return term.type();
    }
    Argument argument = run.argument(term);
    List<CqlType> parts = term.children().stream().map(part -> typeOf(part, run)).toList();
    CqlType first = parts.isEmpty() ? UNKNOWN : parts.getFirst();
    return switch (term.source()) {
      case Term.ListLiteral _ -> new CqlType.ListType(first, false);
      case Term.SetLiteral _ when !parts.isEmpty() -> new CqlType.SetType(first, false);
      case Term.MapLiteral _ when parts.size() > 1 ->
          new CqlType.MapType(first, parts.get(1), false);
      default ->
          Codecs.usualType(argument.binding().map(Binding::type).orElse(argument.value().type()));
    };
  }

  private void note(String column, CqlType type) {
    types.merge(column, type, (old, shown) -> vagueness(shown) < vagueness(old) ? shown : old);
  }

  private static int vagueness(CqlType type) {
    if (!type.isKnown()) {
      return 2;
    }
    return type.contains(part -> !part.isKnown()) ? 1 : 0;
  }
}
