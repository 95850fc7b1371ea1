package dev.cqlvet.analysis.result;

import dev.cqlvet.source.Span;

/**
 * A place that a finding points at.
 *
 * @param span the characters
 * @param text a few words on their part in the finding; may be empty
 */
public record Label(Span span, String text) {}
