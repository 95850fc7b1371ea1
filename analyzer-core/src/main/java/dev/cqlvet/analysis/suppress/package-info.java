/**
 * Drops the findings that a comment, an annotation or the settings suppress, and notices
 * suppressions that match nothing.
 */
@NullMarked
package dev.cqlvet.analysis.suppress;

import org.jspecify.annotations.NullMarked;
