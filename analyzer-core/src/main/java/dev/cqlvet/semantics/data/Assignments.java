package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Assignment;
import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Target;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.value.Receiver;
import dev.cqlvet.semantics.value.Values;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Types what an UPDATE does to columns. */
record Assignments(Context context, Table table, Values values, Modification source) {
  List<Operation> assignments(List<Assignment> assignments) {
    Map<String, Set<String>> written = new HashMap<>();
    List<Operation> operations = new ArrayList<>();
    for (Assignment assignment : assignments) {
      requireOnce(
          assignment,
          written.computeIfAbsent(assignment.target().column().value(), _ -> new HashSet<>()));
      operations.add(assignment(assignment));
    }
    return List.copyOf(operations);
  }

  /** Changes of a column's parts go together, but one of the whole or of one field stands alone. */
  private static void requireOnce(Assignment assignment, Set<String> earlier) {
    String part =
        switch (assignment.target()) {
          case Target.Field field -> "." + field.field().value();
          case Target.Whole _ when assignment.kind() == Assignment.Kind.SET -> "whole";
          case Target.Whole _, Target.Element _ -> "elements";
        };
    boolean clashes =
        earlier.contains("whole")
            || (part.equals("whole")
                ? !earlier.isEmpty()
                : part.startsWith(".") && earlier.contains(part));
    Name column = assignment.target().column();
    if (clashes && !column.hasHole() && !MappedText.hasHole(part)) {
      throw invalid(
          assignment.range(), name(column) + " is set twice", "keep one of the assignments");
    }
    earlier.add(part);
  }

  private Operation assignment(Assignment assignment) {
    Name target = assignment.target().column();
    Column column = context.column(table, target);
    Range range = assignment.range();
    if (column.isPrimaryKey()) {
      throw invalid(
          range,
          name(column) + " is in the primary key, and cannot be set",
          "give it in WHERE; to change a key, insert a new row and delete the old one");
    }
    assignment
        .operand()
        .filter(operand ->
            !operand.value().equals(target.value()) && !operand.hasHole() && !target.hasHole())
        .ifPresent(operand -> {
          throw new Refusal(
              Verdict.Kind.SYNTAX,
              operand.range(),
              name(target) + " cannot be computed from another column",
              "read " + name(operand) + " first, and bind the result");
        });
    Receiver whole = Receiver.of(column);
    return switch (assignment.target()) {
      case Target.Element element -> element(column, element, assignment);
      case Target.Field field -> {
        ColumnParts.inParts(column, range);
        yield new Operation.SetField(
            column,
            field.field().value(),
            values.written(assignment.value(), whole.field(field.field())),
            range);
      }
      case Target.Whole _ ->
          assignment.kind() == Assignment.Kind.SET
              ? assign(column, assignment)
              : new Adjustments(context, values, source).change(column, assignment);
    };
  }

  private Operation assign(Column column, Assignment assignment) {
    Term term = assignment.value();
    boolean changeable = column.type() == NativeType.COUNTER || column.type().isMultiCell();
    // A hole may be `c + 1`, or the `c` of it.
    if (changeable && term instanceof Term.Arithmetic && hasHole(term)) {
      return new Operation.Assign(
          column,
          values.bind(new Term.Hole(term.range()), Receiver.of(column)),
          assignment.range());
    }
    if (column.type() == NativeType.COUNTER && !hasHole(term)) {
      String quoted = Words.quote(column.name());
      throw invalid(
          assignment.range(),
          "the counter " + name(column) + " cannot be set, only added to",
          "write " + quoted + " = " + quoted + " + n");
    }
    return new Operation.Assign(column, values.assigned(term, column), assignment.range());
  }

  private static boolean hasHole(Term term) {
    return term instanceof Term.Hole
        || (term instanceof Term.Arithmetic sum && (hasHole(sum.left()) || hasHole(sum.right())));
  }

  private Operation element(Column column, Target.Element element, Assignment assignment) {
    Range range = assignment.range();
    CqlType type = ColumnParts.collection(column, range);
    if (type instanceof CqlType.SetType) {
      throw invalid(
          range,
          "the elements of the set " + name(column) + " have no keys",
          "add one with `s = s + {value}`");
    }
    Expr key = ColumnParts.changedElement(context, values, element, column);
    Expr value = values.written(assignment.value(), Receiver.of(column).element());
    if (type instanceof CqlType.ListType) {
      return new Operation.SetAtIndex(column, key, value, range);
    }
    return type.isKnown() || ColumnParts.isKey(key)
        ? new Operation.Put(column, key, value, range)
        : new Operation.UntypedSetElement(column, key, value, range);
  }
}
