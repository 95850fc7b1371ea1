/** Types values and selectors against what receives them, and resolves calls of functions. */
@NullMarked
package dev.cqlvet.semantics.value;

import org.jspecify.annotations.NullMarked;
