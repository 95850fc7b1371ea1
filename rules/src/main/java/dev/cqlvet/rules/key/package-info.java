/** Rules about statements that name another row than the one that was meant. */
@NullMarked
package dev.cqlvet.rules.key;

import org.jspecify.annotations.NullMarked;
