/**
 * How Spring stores a class, and the statements that it makes for one. It may use {@code call} and
 * {@code query}.
 */
@NullMarked
package dev.cqlvet.javasrc.library.spring.entity;

import org.jspecify.annotations.NullMarked;
