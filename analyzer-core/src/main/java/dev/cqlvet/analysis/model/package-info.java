/**
 * The project as rules see it: typed statements, each with the values and options of every run,
 * whether it stands in a script or in Java. It uses the CQL packages and the Java reader's facts.
 */
@NullMarked
package dev.cqlvet.analysis.model;

import org.jspecify.annotations.NullMarked;
