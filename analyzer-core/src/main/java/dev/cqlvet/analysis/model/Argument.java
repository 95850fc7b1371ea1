package dev.cqlvet.analysis.model;

import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.Optional;

/**
 * What stands for a term of a statement in one run.
 *
 * @param value a literal as a constant or text, or what Java binds or joins in; a choice where
 *     branches bind different values; unknown for a marker that is not seen to be bound
 * @param at the Java expression, or else the term
 * @param binding the last call that binds it, if it is a marker
 */
public record Argument(Value value, Span at, Optional<Binding> binding) {}
