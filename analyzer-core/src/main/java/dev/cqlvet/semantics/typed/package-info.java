/**
 * Statements with their names resolved and their values typed: what rules judge and the executor
 * runs.
 */
@NullMarked
package dev.cqlvet.semantics.typed;

import org.jspecify.annotations.NullMarked;
