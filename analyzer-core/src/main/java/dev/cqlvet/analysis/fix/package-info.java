/**
 * Chooses the fixes that can be applied together, and shows or writes them. Nothing else changes
 * scanned files.
 */
@NullMarked
package dev.cqlvet.analysis.fix;

import org.jspecify.annotations.NullMarked;
