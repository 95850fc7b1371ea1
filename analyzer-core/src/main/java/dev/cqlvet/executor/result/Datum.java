package dev.cqlvet.executor.result;

/** One value of a result, or null. Two are equal when they have the same JSON form. */
public interface Datum {
  boolean isNull();

  /** As cqlsh prints it in a table: {@code it's}, {@code True}, <code>{'a': 1}</code>. */
  String text();

  /** As a CQL literal, which a statement can hold: {@code 'it''s'}, {@code true}. */
  String literal();

  /** As {@code SELECT JSON} gives it. */
  String json();
}
