/**
 * Writes the result of a scan, in one class for each format. It knows results, not how they came
 * about.
 */
@NullMarked
package dev.cqlvet.report;

import org.jspecify.annotations.NullMarked;
