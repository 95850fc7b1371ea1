package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;

/** A class's name as the receiver of a static member. */
public record TypeValue(JavaType type) implements Value.Opaque {}
