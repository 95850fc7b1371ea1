/**
 * Java text to a small syntax tree of our own. This is the only package that sees JavaParser. A
 * file's declarations are skimmed first, and the code in one is parsed only when it is asked for.
 * It may use {@code source} and {@code javasrc.fact}.
 */
@NullMarked
package dev.cqlvet.javasrc.syntax;

import org.jspecify.annotations.NullMarked;
