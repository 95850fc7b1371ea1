package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.Span;

/**
 * One pass of a loop, a {@code forEach} or a stream.
 *
 * @param id the same for all passes of one run of the loop
 * @param variable an {@link Value.Element}, or a member of a known list where the loop is unrolled
 * @param at the loop's header, or the call that iterates
 */
public record Loop(int id, Value variable, Span at) {}
