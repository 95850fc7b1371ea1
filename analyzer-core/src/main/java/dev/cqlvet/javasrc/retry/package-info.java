/**
 * Tells, from its form alone, the code that runs something again after a timeout. It may use {@code
 * javasrc.fact}, {@code syntax}, {@code project} and {@code value}.
 */
@NullMarked
package dev.cqlvet.javasrc.retry;

import org.jspecify.annotations.NullMarked;
