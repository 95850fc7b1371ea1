/**
 * The objects by which code describes a statement to Spring: queries, updates and options. It may
 * use {@code call}.
 */
@NullMarked
package dev.cqlvet.javasrc.library.spring.query;

import org.jspecify.annotations.NullMarked;
