/**
 * What the object mappers and Spring Data have in common: a class's table, the CQL that is written
 * for it, and the objects that are made of an answer. It may use what {@code library} may.
 */
@NullMarked
package dev.cqlvet.javasrc.library.mapping;

import org.jspecify.annotations.NullMarked;
