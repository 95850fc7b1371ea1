/** Checks the example projects, and replays on the server what the rules demonstrate. */
@NullMarked
package dev.cqlvet.conformance.examples;

import org.jspecify.annotations.NullMarked;
