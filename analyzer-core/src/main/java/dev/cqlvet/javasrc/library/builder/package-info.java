/**
 * The query and schema builders of both drivers, as tables with one line for each method. A line
 * gives the method's CQL as a {@link dev.cqlvet.javasrc.library.builder.template.Template}, which
 * it adds to a {@link dev.cqlvet.javasrc.library.builder.chain.Chain}.
 */
@NullMarked
package dev.cqlvet.javasrc.library.builder;

import org.jspecify.annotations.NullMarked;
