/** Accepts today's findings in a file, and recognises them again after the code has moved. */
@NullMarked
package dev.cqlvet.analysis.baseline;

import org.jspecify.annotations.NullMarked;
