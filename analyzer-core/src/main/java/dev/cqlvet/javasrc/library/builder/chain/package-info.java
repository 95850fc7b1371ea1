/** What a builder holds while it is called, and how that becomes CQL. It knows no method's name. */
@NullMarked
package dev.cqlvet.javasrc.library.builder.chain;

import org.jspecify.annotations.NullMarked;
