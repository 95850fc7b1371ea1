/** What a scan hands to reports and front ends: plain data. It uses only {@code source}. */
@NullMarked
package dev.cqlvet.analysis.result;

import org.jspecify.annotations.NullMarked;
