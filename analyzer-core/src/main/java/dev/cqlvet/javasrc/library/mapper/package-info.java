/**
 * The object mappers of both drivers. Their generated code is never read: each annotated method and
 * each call of a mapper is lowered to the CQL that it sends. It may use what {@code library} may.
 */
@NullMarked
package dev.cqlvet.javasrc.library.mapper;

import org.jspecify.annotations.NullMarked;
