/** The Maven goals: they turn parameters into settings, and results into the build's log. */
@NullMarked
package dev.cqlvet.maven;

import org.jspecify.annotations.NullMarked;
