/**
 * The abstract interpreter: it runs one method on symbolic arguments, follows the project's own
 * code to a bounded depth, and records what reaches Cassandra. What libraries do is not written
 * here, but declared through {@link dev.cqlvet.javasrc.eval.Library}. It may use {@code
 * javasrc.fact}, {@code syntax}, {@code project}, {@code value} and {@code retry}.
 *
 * <p>A {@code Machine} runs one trace, and its parts call each other as Java's constructs nest:
 *
 * <ul>
 *   <li>syntax: {@code Statements}, {@code Expressions}, {@code Names}, {@code Loops}, {@code
 *       Switches}, {@code Tries};
 *   <li>calls: {@code Calls} finds who answers, {@code Dispatch} picks the method, {@code
 *       Attention} decides whether to follow it, {@code Methods} runs it, and {@code Escapes}
 *       stands in for unread code;
 *   <li>objects: {@code Creation}, {@code Fields}, {@code Heap}, {@code Closures}, {@code
 *       Iteration}, {@code Strings};
 *   <li>events: {@code Recorder}, {@code Resends}, {@code Discards}.
 * </ul>
 *
 * <p>A {@code World} holds what outlasts a trace.
 */
@NullMarked
package dev.cqlvet.javasrc.eval;

import org.jspecify.annotations.NullMarked;
