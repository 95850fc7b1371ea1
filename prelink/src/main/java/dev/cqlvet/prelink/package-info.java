/**
 * A step of the build, which is no part of the product. A scan is over before the JVM is warm, and
 * linking a lambda, a pattern switch or a record's methods costs more than running it. Java 25's
 * start-up cache holds only the lambdas that its training met, at a class each, and no class that
 * was compiled for Java 5; a Maven plugin has no cache at all. This step rewrites all of them into
 * forms that need no work at run time.
 */
@NullMarked
package dev.cqlvet.prelink;

import org.jspecify.annotations.NullMarked;
