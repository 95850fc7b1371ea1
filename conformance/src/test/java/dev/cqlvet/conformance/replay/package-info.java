/** Runs one script on the executor and on the server, and compares their answers. */
@NullMarked
package dev.cqlvet.conformance.replay;

import org.jspecify.annotations.NullMarked;
