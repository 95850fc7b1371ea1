/** Starts and stops a real Cassandra, and runs scripts on it. */
@NullMarked
package dev.cqlvet.conformance.server;

import org.jspecify.annotations.NullMarked;
