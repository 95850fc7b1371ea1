package dev.cqlvet.javasrc.library.spring.query;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.source.Span;
import java.util.List;

/**
 * One assignment of an {@link Update}.
 *
 * @param operation what it does
 * @param column what it changes
 * @param values for the markers: an element's index or key comes first
 * @param at the call
 */
record Assignment(Operation operation, Reference column, List<Argument> values, Span at) {
  /** The forms that an assignment has in CQL. */
  enum Operation {
    SET,
    SET_ELEMENT,
    ADD,
    PREPEND,
    DECREMENT,
    REMOVE,
    /** All the assignments of an update that unread code makes. */
    UNREAD
  }

  Clause in(Crud crud) {
    Clause name = column.in(crud);
    return switch (operation) {
      case SET -> Clause.format(at, "%s = %s", name, marker(0));
      case SET_ELEMENT -> Clause.format(at, "%s[%s] = %s", name, marker(0), marker(1));
      case ADD -> added(name);
      // A set has no order, so Spring appends to it whatever was asked.
      case PREPEND ->
          column.column(crud).filter(Assignment::isSet).isPresent()
              ? added(name)
              : Clause.format(at, "%s = %s + %s", name, marker(0), name);
      case DECREMENT, REMOVE -> Clause.format(at, "%s = %s - %s", name, name, marker(0));
      case UNREAD -> Clause.format(at, "%s", name);
    };
  }

  private Clause added(Clause name) {
    return Clause.format(at, "%s = %s + %s", name, name, marker(0));
  }

  private Clause marker(int index) {
    return Clause.marker(values.get(index), at);
  }

  private static boolean isSet(MappedColumn column) {
    return column
        .cqlType()
        .map(type -> type.startsWith("set<"))
        .orElse(column.property().type().name().endsWith("Set"));
  }

  /**
   * Spring keeps only the last assignment to a column. Recent versions keep those to different
   * elements too, and what comes before a removal; where the server would refuse that, the code
   * must be for an older one.
   */
  boolean overrides(Assignment earlier) {
    return column.isSameAs(earlier.column)
        && switch (operation) {
          case SET_ELEMENT ->
              earlier.operation != Operation.SET_ELEMENT
                  || values.getFirst().value().sameAs(earlier.values.getFirst().value());
          case REMOVE -> earlier.operation == Operation.SET;
          case SET, ADD, PREPEND, DECREMENT, UNREAD -> true;
        };
  }

  /** The query builder, which Spring uses, takes what builds on a column's value for unsafe. */
  boolean isUnsafe() {
    return switch (operation) {
      case ADD, PREPEND, DECREMENT, REMOVE -> true;
      case SET, SET_ELEMENT, UNREAD -> false;
    };
  }
}
