/**
 * The query and schema builders of both drivers, as tables with one line for each method. A line
 * gives the method's CQL as a {@link dev.cqlvet.javasrc.library.builder.Template}.
 */
@NullMarked
package dev.cqlvet.javasrc.library.builder;

import org.jspecify.annotations.NullMarked;
