/** Times whole processes on generated projects. It uses cqlvet only as a user does. */
@NullMarked
package dev.cqlvet.benchmark;

import org.jspecify.annotations.NullMarked;
