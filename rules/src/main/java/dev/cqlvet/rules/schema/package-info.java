/** Rules about the definitions of tables. */
@NullMarked
package dev.cqlvet.rules.schema;

import org.jspecify.annotations.NullMarked;
