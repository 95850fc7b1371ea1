/** The report as one HTML file that loads nothing else. */
@NullMarked
package dev.cqlvet.report.html;

import org.jspecify.annotations.NullMarked;
