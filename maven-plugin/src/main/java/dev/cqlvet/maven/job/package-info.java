/**
 * The work of a goal, which is sent to a JVM of its own, and its reply. It uses the core and the
 * rules, and nothing of Maven.
 */
@NullMarked
package dev.cqlvet.maven.job;

import org.jspecify.annotations.NullMarked;
