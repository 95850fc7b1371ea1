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
import dev.cqlvet.semantics.lookup.Fields;
import dev.cqlvet.semantics.lookup.Leniency;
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

/** Types what an UPDATE or DELETE does to columns. */
record Operations(Context context, Table table, Values values, Modification source) {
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

  Operation deletion(Target.Cell target) {
    Column column = context.column(table, target.column());
    Range range = target.range();
    if (column.isPrimaryKey()) {
      throw invalid(
          range,
          name(column) + " is in the primary key, and cannot be deleted by itself",
          "to delete the row, name no columns");
    }
    return switch (target) {
      case Target.Whole _ -> new Operation.DeleteColumn(column, range);
      case Target.Field field -> {
        Fields.typeOf(inParts(column, range), field.field());
        yield new Operation.DeleteField(column, field.field().value(), range);
      }
      case Target.Element element -> {
        CqlType type = collection(column, range);
        Expr key = changedElement(element, column);
        yield switch (type) {
          case CqlType.ListType _ -> new Operation.DeleteAtIndex(column, key, range);
          case CqlType.Container _ -> new Operation.DeleteKey(column, key, range);
          default ->
              isKey(key)
                  ? new Operation.DeleteKey(column, key, range)
                  : new Operation.UntypedDeleteElement(column, key, range);
        };
      }
    };
  }

  /** The server looks at the subscript only if the write is applied. */
  private Expr changedElement(Target.Element element, Column column) {
    Receiver whole = Receiver.of(column);
    return source.condition().isPresent()
        ? values.bind(element.key(), whole.subscript())
        : subscript(values, element, whole);
  }

  static Expr subscript(Values values, Target.Element element, Receiver whole) {
    Expr key = values.bind(element.key(), whole.subscript());
    if (key instanceof Expr.Null
        || (whole.type() instanceof CqlType.ListType && key.wholeNumber().orElse(0L) < 0)) {
      throw invalid(
          element.key().range(),
          "this picks no element of `" + whole.name() + "`",
          "give a key that is not null, or an index from 0");
    }
    return key;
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
    if (clashes && !column.hasHole() && part.indexOf(MappedText.HOLE) < 0) {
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
        inParts(column, range);
        yield new Operation.SetField(
            column,
            field.field().value(),
            values.bind(assignment.value(), whole.field(field.field())),
            range);
      }
      case Target.Whole _ ->
          assignment.kind() == Assignment.Kind.SET
              ? assign(column, assignment)
              : change(column, assignment);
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
    CqlType type = collection(column, range);
    if (type instanceof CqlType.SetType) {
      throw invalid(
          range,
          "the elements of the set " + name(column) + " have no keys",
          "add one with `s = s + {value}`");
    }
    Expr key = changedElement(element, column);
    Expr value = values.bind(assignment.value(), Receiver.of(column).element());
    if (type instanceof CqlType.ListType) {
      return new Operation.SetAtIndex(column, key, value, range);
    }
    return type.isKnown() || isKey(key)
        ? new Operation.Put(column, key, value, range)
        : new Operation.UntypedSetElement(column, key, value, range);
  }

  private Operation change(Column column, Assignment assignment) {
    Range range = assignment.range();
    Assignment.Kind kind = assignment.kind();
    requireChangeable(column, assignment);
    Receiver whole = Receiver.of(column);
    boolean removesKeys =
        kind == Assignment.Kind.SUBTRACT && column.type() instanceof CqlType.MapType;
    Expr value =
        values.bind(
            assignment.value(),
            removesKeys
                ? whole.part(column.name(), new CqlType.SetType(whole.key().type(), true))
                : whole);
    if (kind == Assignment.Kind.PREPEND) {
      return new Operation.Prepend(column, value, range);
    }
    boolean adds = kind == Assignment.Kind.ADD;
    if (!adds && value.wholeNumber().orElse(0L) == Long.MIN_VALUE) {
      throw invalid(
          value.source().range(),
          "subtracting this number overflows a counter",
          "subtract it in two steps");
    }
    return switch (column.type().isKnown() ? column.type() : value.type()) {
      case CqlType.ListType _ ->
          adds
              ? new Operation.Append(column, value, range)
              : new Operation.RemoveAll(column, value, range);
      case CqlType.Container _ ->
          adds
              ? new Operation.AddAll(column, value, range)
              : new Operation.RemoveAll(column, value, range);
      case NativeType _ ->
          adds
              ? new Operation.Increment(column, value, range)
              : new Operation.Decrement(column, value, range);
      default ->
          adds
              ? new Operation.UntypedAdd(column, value, range)
              : new Operation.UntypedSubtract(column, value, range);
    };
  }

  private void requireChangeable(Column column, Assignment assignment) {
    CqlType type = column.type();
    Range range = assignment.range();
    if (type instanceof CqlType.Container) {
      inParts(column, range);
    }
    if (assignment.kind() == Assignment.Kind.PREPEND) {
      if (type.isKnown() && !(type instanceof CqlType.ListType)) {
        throw invalid(
            range,
            "only a list can be prepended to, but " + name(column) + " is of type " + type,
            "put the column first: `c = c + value`");
      }
    } else if (type.isKnown()
        && !(type instanceof CqlType.Container)
        && type != NativeType.COUNTER
        && !computesUnderCondition(type, assignment.kind())) {
      throw invalid(
          range,
          name(column)
              + " is of type "
              + type
              + ", and only counters and collections can be added to or subtracted from",
          "read it, compute the new value, and write that with `IF "
              + Words.quote(column.name())
              + " = old`");
    }
  }

  /** A conditional write has read the row, so the server can add to a number or a text. */
  private boolean computesUnderCondition(CqlType type, Assignment.Kind kind) {
    return source.condition().isPresent()
        && type instanceof NativeType scalar
        && (scalar.isNumber() || scalar == NativeType.TEXT || scalar == NativeType.ASCII)
        && (kind == Assignment.Kind.ADD || context.allows(Leniency.CONDITIONAL_ARITHMETIC));
  }

  private static CqlType collection(Column column, Range range) {
    if (column.type().isKnown() && !(column.type() instanceof CqlType.Container)) {
      throw invalid(
          range,
          name(column) + " is of type " + column.type() + ", which has no elements to change",
          "write or delete the whole value");
    }
    return inParts(column, range);
  }

  private static CqlType inParts(Column column, Range range) {
    CqlType type = column.type();
    if ((type instanceof CqlType.Container || type instanceof CqlType.UserType)
        && !type.isMultiCell()) {
      throw invalid(
          range,
          name(column) + " is frozen, so it cannot be changed in part",
          "write the whole value, or declare the column without frozen<>");
    }
    return type;
  }

  /** Whether a subscript cannot be a list's index. */
  private static boolean isKey(Expr subscript) {
    return subscript.type().isKnown() && subscript.type() != NativeType.INT;
  }
}
