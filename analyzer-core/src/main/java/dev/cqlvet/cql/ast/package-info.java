/**
 * The syntax of one statement, as immutable data with offsets into its text. It knows no schema.
 */
@NullMarked
package dev.cqlvet.cql.ast;

import org.jspecify.annotations.NullMarked;
