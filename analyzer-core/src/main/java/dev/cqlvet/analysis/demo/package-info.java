/**
 * Builds demonstrations from the user's own tables and statements, and runs them on the executor. A
 * rule makes a {@link dev.cqlvet.analysis.demo.Stage}, takes lines from it, and plays them.
 */
@NullMarked
package dev.cqlvet.analysis.demo;

import org.jspecify.annotations.NullMarked;
