/**
 * Turns a project's scripts and Java facts into the model: orders the migrations, assembles the
 * schema from all its sources, and types each statement against the tables that it can see.
 */
@NullMarked
package dev.cqlvet.analysis.assembly;

import org.jspecify.annotations.NullMarked;
