package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.project.JavaClass;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** The mappings of one library, each read once in a scan. */
public final class Mappings {
  private final BiFunction<JavaClass, World, Optional<Mapping>> reader;
  private final Map<JavaClass, Optional<Mapping>> read = new HashMap<>();

  public Mappings(BiFunction<JavaClass, World, Optional<Mapping>> reader) {
    this.reader = reader;
  }

  private Optional<Mapping> of(JavaClass type, World world) {
    Optional<Mapping> mapping = read.get(type);
    if (mapping == null) {
      mapping = reader.apply(type, world);
      read.put(type, mapping);
    }
    return mapping;
  }

  /** The table of a class that has the library's annotation for one. */
  public Optional<Entity> entity(JavaClass type, Attributes table) {
    return type.isAbstract()
        ? Optional.empty()
        : of(type, table.world()).flatMap(mapping -> mapping.entity(table.at()));
  }

  /** The mapping of the first of these types that has one. */
  public Optional<Mapping> of(Invocation call, JavaType... types) {
    for (JavaType type : types) {
      JavaClass found = type.name().startsWith("java.") ? null : call.machine().find(type);
      Optional<Mapping> mapping =
          found == null ? Optional.empty() : of(found, call.machine().world());
      if (mapping.isPresent()) {
        return mapping;
      }
    }
    return Optional.empty();
  }

  /** The mapping of a type, or of what it holds: {@code Mono<List<Order>>} gives that of orders. */
  public Optional<Mapping> within(Invocation call, JavaType type) {
    return type.arguments().isEmpty()
        ? of(call, type)
        : of(call, type).or(() -> within(call, type.argument(0)));
  }
}
