/** Rules about calls of the drivers that compile, and then fail or do nothing. */
@NullMarked
package dev.cqlvet.rules.driver;

import org.jspecify.annotations.NullMarked;
