/**
 * Decides which methods the interpreter runs: those in files that name Cassandra, then their
 * callers, level by level. It may use {@code javasrc.fact}, {@code syntax}, {@code project} and
 * {@code eval}.
 */
@NullMarked
package dev.cqlvet.javasrc.explore;

import org.jspecify.annotations.NullMarked;
