/**
 * The project's classes, found and parsed on demand, and the one resolver of names and types. It
 * may use {@code source}, {@code javasrc.fact} and {@code javasrc.syntax}.
 */
@NullMarked
package dev.cqlvet.javasrc.project;

import org.jspecify.annotations.NullMarked;
