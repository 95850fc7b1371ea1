/**
 * The abstract interpreter: it runs one method on symbolic arguments, follows the project's own
 * code to a bounded depth, and records what reaches Cassandra. What libraries do is not written
 * here, but declared through {@link dev.cqlvet.javasrc.eval.Library}. It may use {@code
 * javasrc.fact}, {@code syntax}, {@code project} and {@code value}.
 */
@NullMarked
package dev.cqlvet.javasrc.eval;

import org.jspecify.annotations.NullMarked;
