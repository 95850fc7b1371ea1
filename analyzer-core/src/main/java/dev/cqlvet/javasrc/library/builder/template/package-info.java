/** Writes the arguments of one call as CQL, the way a builder does. It may use {@code chain}. */
@NullMarked
package dev.cqlvet.javasrc.library.builder.template;

import org.jspecify.annotations.NullMarked;
