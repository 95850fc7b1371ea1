package dev.cqlvet.cql.ast;

/** How a relation compares. */
public enum Operator {
  EQ("="),
  NE("!="),
  LT("<"),
  LE("<="),
  GT(">"),
  GE(">="),
  IN("IN"),
  CONTAINS("CONTAINS"),
  CONTAINS_KEY("CONTAINS KEY"),
  LIKE("LIKE"),
  IS_NOT("IS NOT"),
  NOT_IN("NOT IN"),
  NOT_CONTAINS("NOT CONTAINS"),
  NOT_CONTAINS_KEY("NOT CONTAINS KEY"),
  BETWEEN("BETWEEN");

  private final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  public String symbol() {
    return symbol;
  }

  public boolean isLowerBound() {
    return this == GT || this == GE || this == BETWEEN;
  }

  public boolean isSlice() {
    return isLowerBound() || this == LT || this == LE;
  }

  public boolean isContains() {
    return this == CONTAINS || this == NOT_CONTAINS || isContainsKey();
  }

  public boolean isContainsKey() {
    return this == CONTAINS_KEY || this == NOT_CONTAINS_KEY;
  }
}
