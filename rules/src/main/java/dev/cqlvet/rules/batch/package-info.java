/** Rules about what a batch does otherwise than its members would alone. */
@NullMarked
package dev.cqlvet.rules.batch;

import org.jspecify.annotations.NullMarked;
