package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.Problem;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that the Java reader found in a project.
 *
 * @param traces in a stable order
 * @param entities the mapped classes
 * @param defaults the driver's defaults that the project changes
 * @param codecs the Java types for which the project has a codec; an unknown type stands for any
 * @param properties by qualified name, the properties of each project class that a bound value
 *     takes a property from
 * @param enums the qualified names of the enums that a value is taken from, or that are bound
 * @param kept the origins of the prepared statements that are stored in a field or a collection
 * @param fromLoops the properties that are set from the variable of a loop
 * @param problems the files, or parts of them, that could not be read
 */
public record JavaFacts(
    List<Trace> traces,
    List<Entity> entities,
    List<DriverDefault> defaults,
    List<JavaType> codecs,
    Map<String, List<String>> properties,
    Set<String> enums,
    Set<Span> kept,
    Set<LoopProperty> fromLoops,
    List<Problem> problems) {

  public static final JavaFacts NONE =
      new JavaFacts(
          List.of(), List.of(), List.of(), List.of(), Map.of(), Set.of(), Set.of(), Set.of(),
          List.of());
}
