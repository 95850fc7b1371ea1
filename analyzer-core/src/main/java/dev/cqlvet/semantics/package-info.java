/**
 * Decides what the server would make of a statement: a typed statement, a new schema, or a
 * rejection. It uses {@code cql} and {@code schema}.
 */
@NullMarked
package dev.cqlvet.semantics;

import org.jspecify.annotations.NullMarked;
