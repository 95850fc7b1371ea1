/** The rule about suppressions themselves. */
@NullMarked
package dev.cqlvet.rules.suppression;

import org.jspecify.annotations.NullMarked;
