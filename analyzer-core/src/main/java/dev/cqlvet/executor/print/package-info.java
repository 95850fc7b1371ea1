/** Prints the steps of a script, for people and for programs. */
@NullMarked
package dev.cqlvet.executor.print;

import org.jspecify.annotations.NullMarked;
