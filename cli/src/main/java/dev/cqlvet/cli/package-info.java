/**
 * The {@code cqlvet} command: it turns arguments into settings, and results into an exit status.
 */
@NullMarked
package dev.cqlvet.cli;

import org.jspecify.annotations.NullMarked;
