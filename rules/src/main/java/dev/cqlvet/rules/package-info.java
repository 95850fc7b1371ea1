/**
 * The catalogue of rules, and the examples on their pages. Rules sit in the packages below, by
 * family; each sees the typed model, and never a parser or another rule.
 */
@NullMarked
package dev.cqlvet.rules;

import org.jspecify.annotations.NullMarked;
