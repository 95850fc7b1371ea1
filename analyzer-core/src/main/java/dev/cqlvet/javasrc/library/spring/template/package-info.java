/**
 * The templates, with their fluent API and their batches. It may use {@code call}, {@code query}
 * and {@code entity}.
 */
@NullMarked
package dev.cqlvet.javasrc.library.spring.template;

import org.jspecify.annotations.NullMarked;
