/** Checks and types the statements that read and write rows. */
@NullMarked
package dev.cqlvet.semantics.data;

import org.jspecify.annotations.NullMarked;
