/**
 * Java to facts: which statement runs where, with which values and options, and what becomes of its
 * result. It knows no schema and no rule, and may use {@code source} and {@code cql}.
 */
@NullMarked
package dev.cqlvet.javasrc;

import org.jspecify.annotations.NullMarked;
