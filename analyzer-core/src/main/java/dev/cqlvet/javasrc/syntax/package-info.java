/**
 * Java text to a small syntax tree of our own. This is the only package that sees JavaParser. A
 * file is parsed as an outline first, and a method's body only when it is asked for. It may use
 * {@code source} and {@code javasrc.fact}.
 */
@NullMarked
package dev.cqlvet.javasrc.syntax;

import org.jspecify.annotations.NullMarked;
