/**
 * What people read on a terminal. Text from scanned files reaches it only through {@link
 * Printable}.
 */
@NullMarked
package dev.cqlvet.report.text;

import org.jspecify.annotations.NullMarked;
