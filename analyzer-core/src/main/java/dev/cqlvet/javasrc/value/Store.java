package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The history of writes in one trace, as a tree of versions. Cells hold the values of the present
 * version, so a read is free, a branch is a pointer, and a join costs only what the branches wrote.
 */
public final class Store {
  /** One write, and through its parent all before it. A version with no write marks a moment. */
  public static final class Version {
    private final @Nullable Version parent;
    private final @Nullable Write write;
    private final int serial;

    private Version(@Nullable Version parent, @Nullable Write write, int serial) {
      this.parent = parent;
      this.write = write;
      this.serial = serial;
    }

    private Version parent() {
      return Objects.requireNonNull(parent);
    }
  }

  private record Write(Cell cell, Value before, Value after) {}

  private final Version start = new Version(null, null, 0);
  private Version now = start;
  private int serial;

  public Version now() {
    return now;
  }

  /** The cell of a local variable. */
  public Cell variable(Value initial) {
    return new Cell(this, now.serial, initial);
  }

  /** The first cell of a new object, which exists only on the paths that pass here. */
  public Cell allocate(Value initial) {
    append(null);
    return variable(initial);
  }

  /** Whether a cell was made in this trace. */
  public boolean owns(Cell cell) {
    return cell.home == this;
  }

  public void write(Cell cell, Value value) {
    append(new Write(cell, cell.value, value));
    cell.value = value;
  }

  private void append(@Nullable Write write) {
    now = new Version(now, write, ++serial);
  }

  public void moveTo(Version target) {
    if (target == now) {
      return;
    }
    Version fork = forkWith(target);
    for (Write undone : writes(now, fork)) {
      undone.cell.value = undone.before;
    }
    for (Write redone : writes(target, fork).reversed()) {
      redone.cell.value = redone.after;
    }
    now = target;
  }

  /** Folds another version into the present one; the join takes the other's value first. */
  public void merge(Version other, BinaryOperator<Value> join) {
    if (other == now) {
      return;
    }
    Version fork = forkWith(other);
    Map<Cell, Value> theirs = new LinkedHashMap<>();
    for (Write write : writes(other, fork)) {
      theirs.putIfAbsent(write.cell, write.after);
    }
    Map<Cell, Value> mineAtFork = new LinkedHashMap<>();
    for (Write write : writes(now, fork)) {
      mineAtFork.put(write.cell, write.before);
    }
    for (Map.Entry<Cell, Value> entry : theirs.entrySet()) {
      Cell cell = entry.getKey();
      boolean onlyTheirs = mineAtFork.remove(cell) == null && bornAfter(cell, fork);
      write(cell, onlyTheirs ? entry.getValue() : join.apply(entry.getValue(), cell.value));
    }
    for (Map.Entry<Cell, Value> entry : mineAtFork.entrySet()) {
      if (!bornAfter(entry.getKey(), fork)) {
        write(entry.getKey(), join.apply(entry.getValue(), entry.getKey().value));
      }
    }
    append(null);
  }

  /** Undoes the writes to cells that are older than this trace, and tells their last values. */
  public Map<Cell, Value> retract() {
    Map<Cell, Value> changes = new LinkedHashMap<>();
    for (Write write : writes(now, start)) {
      if (!owns(write.cell)) {
        changes.putIfAbsent(write.cell, write.after);
        write.cell.value = write.before;
      }
    }
    now = start;
    return changes;
  }

  private boolean bornAfter(Cell cell, Version fork) {
    return owns(cell) && cell.birth > fork.serial;
  }

  private Version forkWith(Version other) {
    Version a = now;
    Version b = other;
    while (a != b) {
      if (a.serial > b.serial) {
        a = a.parent();
      } else {
        b = b.parent();
      }
    }
    return a;
  }

  /** The latest first. */
  private static List<Write> writes(Version last, Version ancestor) {
    List<Write> writes = new ArrayList<>();
    for (Version at = last; at != ancestor; at = at.parent()) {
      if (at.write != null) {
        writes.add(at.write);
      }
    }
    return writes;
  }
}
