/** The libraries that run a function again after an exception, and which exceptions that takes. */
@NullMarked
package dev.cqlvet.javasrc.library.retry;

import org.jspecify.annotations.NullMarked;
