/** Reads CQL text: splits scripts and parses statements. It uses only {@code source}. */
@NullMarked
package dev.cqlvet.cql;

import org.jspecify.annotations.NullMarked;
