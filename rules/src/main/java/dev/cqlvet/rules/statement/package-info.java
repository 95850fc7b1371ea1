/** Rules about statements that the server refuses. */
@NullMarked
package dev.cqlvet.rules.statement;

import org.jspecify.annotations.NullMarked;
