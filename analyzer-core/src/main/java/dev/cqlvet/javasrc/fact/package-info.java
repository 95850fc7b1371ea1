/**
 * What the Java reader found, as immutable data. This is all that the rest of cqlvet sees of Java.
 * It may use {@code source}.
 */
@NullMarked
package dev.cqlvet.javasrc.fact;

import org.jspecify.annotations.NullMarked;
