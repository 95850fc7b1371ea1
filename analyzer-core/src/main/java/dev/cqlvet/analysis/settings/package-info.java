/** The one description of a scan that every front end fills in, and {@code cqlvet.toml}. */
@NullMarked
package dev.cqlvet.analysis.settings;

import org.jspecify.annotations.NullMarked;
