package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.Value;

/** A variable, a field of one object, or the content of a mutable library object. */
public final class Cell {
  final Store home;
  final int birth;
  Value value;

  Cell(Store home, int birth, Value value) {
    this.home = home;
    this.birth = birth;
    this.value = value;
  }

  /** Its value in the store's present version. */
  public Value value() {
    return value;
  }

  /** Another cell of the same object, which is to count as just as old. */
  public Cell sibling(Value initial) {
    return new Cell(home, birth, initial);
  }

  /** Sets it for good, past any store's history. */
  public void settle(Value settled) {
    value = settled;
  }
}
