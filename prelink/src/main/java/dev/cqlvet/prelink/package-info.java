/**
 * A step of the build, which is no part of the product. A scan is over before the JVM is warm, and
 * Java 25's start-up cache can hold neither the links of pattern switches and record methods, nor
 * classes compiled for Java 5. This step rewrites them into forms that need no work at run time.
 */
@NullMarked
package dev.cqlvet.prelink;

import org.jspecify.annotations.NullMarked;
