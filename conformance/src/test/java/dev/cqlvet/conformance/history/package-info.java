/** Seeded random histories of writes, clock moves and reads, each on a table of its own. */
@NullMarked
package dev.cqlvet.conformance.history;

import org.jspecify.annotations.NullMarked;
