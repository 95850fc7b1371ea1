/** Rules about reading. */
@NullMarked
package dev.cqlvet.rules.query;

import org.jspecify.annotations.NullMarked;
