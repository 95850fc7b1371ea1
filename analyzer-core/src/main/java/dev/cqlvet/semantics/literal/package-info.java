/** Reads the text of constants and of JSON documents, as the server does. */
@NullMarked
package dev.cqlvet.semantics.literal;

import org.jspecify.annotations.NullMarked;
