/** Applies DDL to a schema, and checks the statements about roles and permissions. */
@NullMarked
package dev.cqlvet.semantics.definition;

import org.jspecify.annotations.NullMarked;
