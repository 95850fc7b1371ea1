/** Splits a script into requests: its statements, each with the directives that stand before it. */
@NullMarked
package dev.cqlvet.executor.script;

import org.jspecify.annotations.NullMarked;
