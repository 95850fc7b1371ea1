/** Finds and reads files, and names places in them. It uses no other package of the project. */
@NullMarked
package dev.cqlvet.source;

import org.jspecify.annotations.NullMarked;
