package dev.cqlvet.javasrc.project;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.TypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Resolves the types that are written in one class. */
final class TypeResolver {
  private static final Set<String> PRIMITIVES =
      Set.of("int", "long", "boolean", "double", "float", "short", "byte", "char", "void");

  private final JavaClass scope;
  private final Map<String, Optional<JavaType>> simpleNames = new HashMap<>();

  TypeResolver(JavaClass scope) {
    this.scope = scope;
  }

  JavaType resolve(TypeName written, Map<String, JavaType> variables) {
    return resolve(written, variables, this::lookUp);
  }

  /** A supertype's name cannot be a member that the class inherits. */
  JavaType resolveSupertype(TypeName written, Map<String, JavaType> variables) {
    JavaType raw = resolve(TypeName.of(written.name()), Map.of(), this::lookUpOutside);
    return new JavaType(raw.name(), arguments(written, variables));
  }

  private JavaType resolve(
      TypeName written,
      Map<String, JavaType> variables,
      Function<String, @Nullable JavaType> simple) {
    String name = written.name();
    JavaType variable = variables.get(name);
    if (variable != null) {
      return variable;
    }
    if (name.equals("?")) {
      return JavaType.UNKNOWN;
    }
    if (!name.equals("[]") && !PRIMITIVES.contains(name)) {
      int dot = name.indexOf('.');
      JavaType first = simple.apply(dot < 0 ? name : name.substring(0, dot));
      if (first != null && dot < 0 && written.arguments().isEmpty()) {
        return first;
      }
      name = first == null ? name : first.name() + (dot < 0 ? "" : name.substring(dot));
    }
    return new JavaType(name, arguments(written, variables));
  }

  private List<JavaType> arguments(TypeName written, Map<String, JavaType> variables) {
    List<JavaType> arguments = new ArrayList<>(written.arguments().size());
    for (TypeName argument : written.arguments()) {
      arguments.add(resolve(argument, variables));
    }
    return arguments;
  }

  @Nullable JavaType lookUp(String simpleName) {
    JavaClass local = scope.local(simpleName);
    if (local != null) {
      return local.type();
    }
    Optional<JavaType> found = simpleNames.get(simpleName);
    if (found == null) {
      // A bound that names its own variable meets this, and ends the search.
      simpleNames.put(simpleName, Optional.of(JavaType.UNKNOWN));
      found = Optional.ofNullable(search(simpleName));
      simpleNames.put(simpleName, found);
    }
    return found.orElse(null);
  }

  private @Nullable JavaType search(String simpleName) {
    for (Declaration.TypeParameter parameter : scope.declaration().typeParameters()) {
      if (parameter.name().equals(simpleName)) {
        return resolve(TypeName.of(parameter.bound().name()), Map.of());
      }
    }
    for (JavaClass each : scope.lineage()) {
      JavaClass member = each.nested(simpleName);
      if (member != null) {
        return member.type();
      }
    }
    return lookUpOutside(simpleName);
  }

  private @Nullable JavaType lookUpOutside(String simpleName) {
    JavaClass outer = scope.outer();
    if (outer != null) {
      return outer.typeCalled(simpleName);
    }
    String qualified = scope.unit().imports().qualify(simpleName);
    return qualified == null ? null : JavaType.of(qualified);
  }

  List<JavaType> supertypesOf(JavaType self) {
    Map<String, JavaType> found = new LinkedHashMap<>();
    collectSupertypes(self, found);
    return List.copyOf(found.values());
  }

  private void collectSupertypes(JavaType self, Map<String, JavaType> found) {
    for (TypeName written : scope.declaration().supertypes()) {
      JavaType supertype = resolveSupertype(written, bind(self));
      JavaClass parent = scope.find(supertype);
      if (found.putIfAbsent(supertype.name(), supertype) == null && parent != null) {
        parent.resolver().collectSupertypes(supertype, found);
      }
    }
  }

  Map<String, JavaType> variablesIn(JavaType receiver) {
    if (scope.declaration().typeParameters().isEmpty()) {
      return Map.of();
    }
    if (receiver.name().equals(scope.name())) {
      return bind(receiver);
    }
    JavaClass subclass = scope.find(receiver);
    for (JavaType each : subclass == null ? List.<JavaType>of() : subclass.supertypesOf(receiver)) {
      if (each.name().equals(scope.name())) {
        return bind(each);
      }
    }
    return Map.of();
  }

  private Map<String, JavaType> bind(JavaType self) {
    Map<String, JavaType> variables = new HashMap<>();
    List<Declaration.TypeParameter> parameters = scope.declaration().typeParameters();
    for (int i = 0; i < parameters.size(); i++) {
      if (self.argument(i).isKnown()) {
        variables.put(parameters.get(i).name(), self.argument(i));
      }
    }
    return variables;
  }
}
