/** Writes syntax trees as CQL, in one spelling. */
@NullMarked
package dev.cqlvet.cql.print;

import org.jspecify.annotations.NullMarked;
