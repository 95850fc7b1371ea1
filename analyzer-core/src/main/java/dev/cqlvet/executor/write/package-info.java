/** Turns INSERT, UPDATE, DELETE and batches into the cells and tombstones that they write. */
@NullMarked
package dev.cqlvet.executor.write;

import org.jspecify.annotations.NullMarked;
