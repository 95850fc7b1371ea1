/**
 * Keyspaces, tables, types, indexes, views and functions, as immutable data. It uses {@code cql}.
 */
@NullMarked
package dev.cqlvet.schema;

import org.jspecify.annotations.NullMarked;
