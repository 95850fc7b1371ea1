/** Rules about lightweight transactions: their results, and the writes around them. */
@NullMarked
package dev.cqlvet.rules.lwt;

import org.jspecify.annotations.NullMarked;
