/**
 * Repositories: their inherited methods, and their written and derived queries. It may use {@code
 * call}, {@code query} and {@code entity}.
 */
@NullMarked
package dev.cqlvet.javasrc.library.spring.repository;

import org.jspecify.annotations.NullMarked;
