/**
 * What every check shares: the statement's context, the lookup of names and types, and refusals.
 */
@NullMarked
package dev.cqlvet.semantics.lookup;

import org.jspecify.annotations.NullMarked;
