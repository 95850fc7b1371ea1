/** What the rules claim about the Java drivers, tried with the real drivers on the server. */
@NullMarked
package dev.cqlvet.conformance.driver;

import org.jspecify.annotations.NullMarked;
