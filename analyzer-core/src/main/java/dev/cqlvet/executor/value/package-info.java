/** Values of all CQL types, with the server's order, bytes and printed forms. */
@NullMarked
package dev.cqlvet.executor.value;

import org.jspecify.annotations.NullMarked;
