/** Rules about what one write does to the stored row. */
@NullMarked
package dev.cqlvet.rules.write;

import org.jspecify.annotations.NullMarked;
