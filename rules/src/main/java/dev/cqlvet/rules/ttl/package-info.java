/** Rules about how long data lives. */
@NullMarked
package dev.cqlvet.rules.ttl;

import org.jspecify.annotations.NullMarked;
