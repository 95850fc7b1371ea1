package dev.cqlvet.javasrc.fact;

/**
 * A property that is set to what the passes of a loop take, by a setter or in a new object.
 *
 * @param loop the loop's id
 * @param type the qualified name of the object's class
 * @param name the property
 */
public record LoopProperty(int loop, String type, String name) {}
