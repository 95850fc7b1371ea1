/** The Maven goals: they turn parameters into a job, and its reply into the build's log. */
@NullMarked
package dev.cqlvet.maven;

import org.jspecify.annotations.NullMarked;
