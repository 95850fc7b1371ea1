/** Rules about a read and a write with nothing to hold the row between them. */
@NullMarked
package dev.cqlvet.rules.race;

import org.jspecify.annotations.NullMarked;
