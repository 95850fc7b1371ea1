/**
 * Runs CQL scripts on a deterministic model of Cassandra's storage. It asks {@code semantics} what
 * is legal, and knows nothing of rules.
 */
@NullMarked
package dev.cqlvet.executor;

import org.jspecify.annotations.NullMarked;
