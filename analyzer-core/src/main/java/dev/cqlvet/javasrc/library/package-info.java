/**
 * What library methods do, as tables with one line for each method. It may use every other package
 * of {@code javasrc} but {@code explore}.
 */
@NullMarked
package dev.cqlvet.javasrc.library;

import org.jspecify.annotations.NullMarked;
