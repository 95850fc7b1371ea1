/**
 * What all of Spring's methods have in common: their packages, how they take arguments, and the
 * forms of their answers. It uses no other package of {@code spring}.
 */
@NullMarked
package dev.cqlvet.javasrc.library.spring.call;

import org.jspecify.annotations.NullMarked;
