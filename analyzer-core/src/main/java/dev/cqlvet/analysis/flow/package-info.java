/**
 * The facts about order and data flow that rules share: whether two runs name one row, where a
 * value comes from and in which unit, what tests show of it, what becomes of a result, and which
 * options are in effect. Each answers yes only on evidence. It may use {@code analysis.model} and
 * all below.
 */
@NullMarked
package dev.cqlvet.analysis.flow;

import org.jspecify.annotations.NullMarked;
