/**
 * Turns the grammar's parse tree into the syntax tree, and words its errors. Only this package sees
 * ANTLR.
 */
@NullMarked
package dev.cqlvet.cql.parse;

import org.jspecify.annotations.NullMarked;
