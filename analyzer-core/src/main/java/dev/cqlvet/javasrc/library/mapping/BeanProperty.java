package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.project.Annotated;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A property of a class that may be mapped.
 *
 * @param name of its field, or else as its getter gives it
 * @param type in the mapped class, which may fill in a type variable
 * @param places where its annotations may stand: its getters, then its field
 */
public record BeanProperty(String name, JavaType type, List<Annotated> places) {
  /** One for each field that is neither static nor transient, the superclasses' first. */
  public static List<BeanProperty> ofFields(JavaClass owner) {
    Map<String, BeanProperty> found = new LinkedHashMap<>();
    for (JavaField field : owner.instanceFields()) {
      if (!field.is(Declaration.Modifier.TRANSIENT)) {
        List<Annotated> places = new ArrayList<>(getters(owner, field.name()));
        places.add(field);
        found.put(field.name(), new BeanProperty(field.name(), field.typeIn(owner.type()), places));
      }
    }
    return List.copyOf(found.values());
  }

  /** One for each getter that has a setter, and no field of its name. */
  public static List<BeanProperty> withoutFields(JavaClass owner) {
    Map<String, BeanProperty> found = new LinkedHashMap<>();
    for (JavaClass each : owner.lineage()) {
      for (JavaMethod method : each.methods()) {
        if (method.arity() == 1 && method.name().startsWith("set") && method.name().length() > 3) {
          String name = Casing.decapitalize(method.name().substring(3));
          List<JavaMethod> getters = getters(owner, name);
          if (owner.field(name) == null && !getters.isEmpty()) {
            JavaType type = getters.getFirst().resultIn(owner.type());
            found.putIfAbsent(name, new BeanProperty(name, type, List.copyOf(getters)));
          }
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** Overridden getters count too, since their annotations are inherited. */
  private static List<JavaMethod> getters(JavaClass owner, String property) {
    List<String> names =
        List.of("get" + Casing.capitalize(property), "is" + Casing.capitalize(property));
    List<JavaMethod> getters = new ArrayList<>();
    for (JavaClass each : owner.lineage()) {
      for (JavaMethod method : each.methods()) {
        if (method.arity() == 0
            && names.contains(method.name())
            && !method.is(Declaration.Modifier.STATIC)) {
          getters.add(method);
        }
      }
    }
    return getters;
  }

  public Span at() {
    return places.getLast().declaration().at();
  }

  public Optional<Attributes> annotation(World world, String qualifiedName) {
    return Attributes.first(world, places, qualifiedName);
  }
}
