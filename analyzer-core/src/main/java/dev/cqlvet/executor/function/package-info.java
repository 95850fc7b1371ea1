/** Cassandra's native functions, operators and aggregates, and the clock that some of them read. */
@NullMarked
package dev.cqlvet.executor.function;

import org.jspecify.annotations.NullMarked;
