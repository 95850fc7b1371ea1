/** What running a script gives: outcomes, rows and the cells behind them. Immutable data. */
@NullMarked
package dev.cqlvet.executor.result;

import org.jspecify.annotations.NullMarked;
