/**
 * What the sessions, statements, results and rows of drivers 3 and 4 do. It uses {@code jdk},
 * {@code eval}, {@code value} and {@code fact}.
 */
@NullMarked
package dev.cqlvet.javasrc.library.driver;

import org.jspecify.annotations.NullMarked;
