/** The JSON formats, written with Jackson's streaming generator. */
@NullMarked
package dev.cqlvet.report.json;

import org.jspecify.annotations.NullMarked;
