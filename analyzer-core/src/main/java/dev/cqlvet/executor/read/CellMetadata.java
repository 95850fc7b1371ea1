package dev.cqlvet.executor.read;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.executor.storage.Cell;
import dev.cqlvet.executor.storage.Cells;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** {@code TTL}, {@code WRITETIME} and {@code MAXWRITETIME}, of whatever cells a selector reads. */
record CellMetadata(Evaluator evaluator, LiveRow row) {
  @Nullable Value value(Expr.Metadata metadata) {
    Expr selector = metadata.cell();
    if (!isManyCells(selector)) {
      return of(cell(selector), metadata.kind());
    }
    NavigableMap<Value, Cell> cells = cells(selector);
    if (cells.isEmpty()) {
      return null;
    }
    if (metadata.kind() == Term.Metadata.Kind.MAXWRITETIME) {
      return of(
          Collections.max(cells.values(), Comparator.comparingLong(Cell::timestamp)),
          metadata.kind());
    }
    Collection<Cell> listed =
        selector.type() instanceof CqlType.UserType type
            ? LiveRow.fields(cells, type)
            : cells.values();
    return new Value.Items(listed.stream().map(cell -> of(cell, metadata.kind())).toList());
  }

  private @Nullable Value of(@Nullable Cell cell, Term.Metadata.Kind kind) {
    if (cell == null) {
      return null;
    }
    return switch (kind) {
      case WRITETIME, MAXWRITETIME -> Value.Atom.whole(NativeType.BIGINT, cell.timestamp());
      case TTL ->
          cell.isExpiring()
              ? Value.Atom.whole(NativeType.INT, cell.expiry() - evaluator.clock().second())
              : null;
    };
  }

  private static boolean isManyCells(Expr selector) {
    return selector instanceof Expr.Slice slice
        ? isManyCells(slice.owner())
        : selector instanceof Expr.ColumnValue && selector.type().isMultiCell();
  }

  private NavigableMap<Value, Cell> cells(Expr selector) {
    return selector instanceof Expr.Slice slice
        ? evaluator.within(cells(slice.owner()), slice)
        : row.cells(((Expr.ColumnValue) selector).column());
  }

  /** The parts of a frozen value share its cell. */
  private @Nullable Cell cell(Expr selector) {
    return switch (selector) {
      case Expr.ColumnValue whole -> row.cells(whole.column()).get(Cells.WHOLE);
      case Expr.Field field when isManyCells(field.owner()) ->
          cells(field.owner())
              .get(Cells.path(((CqlType.UserType) field.owner().type()).indexOf(field.field())));

      case Expr.Element element when isManyCells(element.owner()) ->
          cells(element.owner()).get(evaluator.key(element.key(), element.owner().type()));
      default -> {
        Value part = evaluator.value(selector);
        boolean missing =
            part == null || (selector instanceof Expr.Slice && part.elements().isEmpty());
        yield missing ? null : cell(selector.children().getFirst());
      }
    };
  }
}
