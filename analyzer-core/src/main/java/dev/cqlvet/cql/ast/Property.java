package dev.cqlvet.cql.ast;

/**
 * An option after WITH. Its value is a literal (a bare word counts as a string), a map or a hole.
 */
public record Property(Name name, Term value, Range range) implements Node {}
