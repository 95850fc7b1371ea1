package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.literal.Constants;
import dev.cqlvet.semantics.literal.JsonValues;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.value.Receiver;
import dev.cqlvet.semantics.value.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The columns and values of an INSERT, parted into its key and its cells. */
final class InsertedRow {
  private final Context context;
  private final Table table;
  private final Values values;
  private final List<Restriction> key = new ArrayList<>();
  private final List<Operation> cells = new ArrayList<>();

  InsertedRow(Context context, Table table, Values values) {
    this.context = context;
    this.table = table;
    this.values = values;
  }

  List<Restriction> key() {
    return List.copyOf(key);
  }

  List<Operation> cells() {
    return List.copyOf(cells);
  }

  void read(Modification.Insert insert) {
    List<Name> names = insert.columns();
    List<Term> terms = insert.values();
    Range all = terms.getFirst().range().through(terms.getLast().range());
    boolean namesOpen = names.stream().anyMatch(Name::hasHole);
    boolean aligned = names.size() == terms.size() && !namesOpen;
    if (!aligned && !namesOpen && terms.stream().noneMatch(Term.Hole.class::isInstance)) {
      throw invalid(
          all,
          "this INSERT names "
              + names.size()
              + (names.size() == 1 ? " column" : " columns")
              + " but gives "
              + terms.size()
              + (terms.size() == 1 ? " value" : " values"),
          "give one value for each column");
    }
    // A hole may stand for several columns or values, so those after it cannot be paired.
    boolean paired = true;
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < names.size(); i++) {
      Name name = names.get(i);
      if (!seen.add(name.value()) && !name.hasHole()) {
        throw invalid(name.range(), name(name) + " is named twice", "name each column once");
      }
      Column column = context.column(table, name);
      paired &=
          aligned || (i < terms.size() && !name.hasHole() && !(terms.get(i) instanceof Term.Hole));
      add(column, values.assigned(paired ? terms.get(i) : new Term.Hole(all), column));
    }
  }

  void read(Modification.InsertJson insert) {
    Term json = insert.json();
    if (!(json instanceof Term.Literal literal) || literal.hasHole()) {
      values.bind(json, new Receiver("[json]", NativeType.TEXT));
      table.columns().forEach(column -> add(column, new Expr.Opaque(column.type(), json)));
      return;
    }
    Map<Column, Expr> given =
        new JsonValues(literal, new Constants(context)).row(name -> context.column(table, name));
    given.forEach(this::add);
    for (Column column : table.columns()) {
      if (!given.containsKey(column) && (column.isPrimaryKey() || !insert.defaultUnset())) {
        add(column, new Expr.Null(column.type(), json));
      }
    }
  }

  private void add(Column column, Expr value) {
    Range range = value.source().range();
    if (column.isPrimaryKey() && table.hasKnownKey()) {
      key.add(new Restriction.OnColumn(column, Operator.EQ, value, range));
    } else {
      cells.add(new Operation.Assign(column, value, range));
    }
  }
}
