/**
 * The algebra of abstract values: operators, tests, joins of branches, and the store that makes
 * branches cheap. It knows no syntax, and may use {@code source} and {@code javasrc.fact}.
 */
@NullMarked
package dev.cqlvet.javasrc.value;

import org.jspecify.annotations.NullMarked;
