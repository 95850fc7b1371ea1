/** Evaluates expressions and restrictions, and runs queries. */
@NullMarked
package dev.cqlvet.executor.read;

import org.jspecify.annotations.NullMarked;
