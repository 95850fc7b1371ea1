package dev.cqlvet.cql.ast;

/**
 * One test of a WHERE or IF clause. After IN, the value is {@link Term.Choices}, a marker or a
 * hole.
 */
public record Relation(Target target, Operator operator, Term value, Range range) implements Node {}
