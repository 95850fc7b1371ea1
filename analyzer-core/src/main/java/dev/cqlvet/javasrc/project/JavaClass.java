package dev.cqlvet.javasrc.project;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.TypeName;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class, interface, enum or record of the project. There is one object for each. */
public final class JavaClass implements Annotated {
  private final Unit unit;
  private final Declaration.Type declaration;
  private final @Nullable JavaClass outer;
  private final JavaType type;
  private final List<JavaField> fields = new ArrayList<>();
  private final List<JavaMethod> methods = new ArrayList<>();
  private final List<JavaClass> nested = new ArrayList<>();
  private final Map<String, JavaField> fieldsByName = new HashMap<>();
  private final Map<String, List<JavaMethod>> visibleMethods = new HashMap<>();
  private final Map<Span, JavaClass> locals = new LinkedHashMap<>();
  private final TypeResolver resolver = new TypeResolver(this);
  private @Nullable List<JavaClass> lineage;
  private @Nullable List<JavaType> supertypes;

  JavaClass(Unit unit, Declaration.Type declaration, @Nullable JavaClass outer) {
    this.unit = unit;
    this.declaration = declaration;
    this.outer = outer;
    String prefix = outer == null ? unit.header().packageName() : outer.name();
    String own = simpleName().isEmpty() ? "$" + declaration.at().start() : simpleName();
    this.type = JavaType.of(prefix.isEmpty() ? own : prefix + "." + own);
    for (Declaration.Variable variable : declaration.fields()) {
      fields.add(new JavaField(this, variable));
      fieldsByName.put(variable.name(), fields.getLast());
    }
    for (Declaration.Method method : declaration.methods()) {
      methods.add(new JavaMethod(this, method));
    }
    for (Declaration.Type inner : declaration.nested()) {
      nested.add(new JavaClass(unit, inner, this));
    }
  }

  @Override
  public Declaration.Type declaration() {
    return declaration;
  }

  @Override
  public JavaClass scope() {
    return this;
  }

  public Unit unit() {
    return unit;
  }

  public @Nullable JavaClass outer() {
    return outer;
  }

  public JavaType type() {
    return type;
  }

  public String name() {
    return type.name();
  }

  public String simpleName() {
    return declaration.name();
  }

  public Declaration.Kind kind() {
    return declaration.kind();
  }

  public boolean isAbstract() {
    return kind() == Declaration.Kind.INTERFACE || is(Declaration.Modifier.ABSTRACT);
  }

  /** The fields that it declares itself. */
  public List<JavaField> fields() {
    return fields;
  }

  /** The methods, constructors and initializer blocks that it declares itself. */
  public List<JavaMethod> methods() {
    return methods;
  }

  void addWithNested(List<JavaClass> all) {
    all.add(this);
    for (JavaClass inner : nested) {
      inner.addWithNested(all);
    }
  }

  @Nullable JavaClass nested(String simpleName) {
    for (JavaClass inner : nested) {
      if (inner.simpleName().equals(simpleName)) {
        return inner;
      }
    }
    return null;
  }

  /** The class of a local or anonymous declaration in one of its methods. */
  public JavaClass local(Declaration.Type local) {
    return locals.computeIfAbsent(local.at(), _ -> new JavaClass(unit, local, this));
  }

  /** The local class of this name that evaluation has come across. */
  public @Nullable JavaClass local(String simpleName) {
    if (locals.isEmpty()) {
      return null;
    }
    for (JavaClass local : locals.values()) {
      if (local.simpleName().equals(simpleName)) {
        return local;
      }
    }
    return null;
  }

  /** The project's class of a type that is seen from here. */
  public @Nullable JavaClass find(JavaType other) {
    JavaClass local = locals.isEmpty() ? null : local(other.simpleName());
    return local != null || !other.isKnown() ? local : unit.codebase().find(other, unit);
  }

  /** A type that is written in it. A type variable stands for its bound. */
  public JavaType resolve(TypeName name) {
    return resolver.resolve(name, Map.of());
  }

  JavaType resolve(TypeName name, Map<String, JavaType> variables) {
    return resolver.resolve(name, variables);
  }

  /** The type that a simple name means here, if it is known to be one. */
  public @Nullable JavaType typeCalled(String simpleName) {
    return resolver.lookUp(simpleName);
  }

  boolean hasTypeVariable(String name) {
    return declaration.typeParameters().stream().anyMatch(each -> each.name().equals(name));
  }

  /** An annotation of this qualified name on something that is declared in this class. */
  public Optional<Declaration.Annotation> annotation(Declaration on, String qualifiedName) {
    for (Declaration.Annotation annotation : on.annotations()) {
      if (qualifiedName.endsWith(annotation.simpleName())
          && resolve(TypeName.of(annotation.name())).name().equals(qualifiedName)) {
        return Optional.of(annotation);
      }
    }
    return Optional.empty();
  }

  /** Itself, then its supertypes in the project: superclasses before interfaces. */
  public List<JavaClass> lineage() {
    if (lineage == null) {
      // A class that inherits from itself meets this, and ends the search.
      lineage = List.of(this);
      Set<JavaClass> all = new LinkedHashSet<>(lineage);
      for (TypeName written : declaration.supertypes()) {
        JavaClass parent = find(resolver.resolveSupertype(written, Map.of()));
        if (parent != null) {
          all.addAll(parent.lineage());
        }
      }
      List<JavaClass> ordered = new ArrayList<>(all);
      ordered.subList(1, ordered.size()).sort(Comparator.comparing(JavaClass::kind));
      lineage = ordered;
    }
    return lineage;
  }

  /** The class that it extends, if that is the project's. */
  public @Nullable JavaClass superclass() {
    List<JavaClass> all = lineage();
    return all.size() > 1 && all.get(1).kind() != Declaration.Kind.INTERFACE ? all.get(1) : null;
  }

  /** All its supertypes, the libraries' too, with the type arguments that it gives them. */
  public List<JavaType> supertypes() {
    if (supertypes == null) {
      supertypes = resolver.supertypesOf(type);
    }
    return supertypes;
  }

  /** The same, for an object whose type has arguments. */
  public List<JavaType> supertypesOf(JavaType self) {
    return self.arguments().isEmpty() ? supertypes() : resolver.supertypesOf(self);
  }

  /** What its type variables stand for in an object of this type or of a subtype. */
  Map<String, JavaType> variablesIn(JavaType receiver) {
    return resolver.variablesIn(receiver);
  }

  TypeResolver resolver() {
    return resolver;
  }

  /** Its own or inherited field. */
  public @Nullable JavaField field(String name) {
    JavaField field = fieldsByName.get(name);
    for (int i = 1; field == null && i < lineage().size(); i++) {
      field = lineage().get(i).fieldsByName.get(name);
    }
    return field;
  }

  /** The fields of an object of it, the superclasses' first. */
  public List<JavaField> instanceFields() {
    List<JavaField> all = new ArrayList<>();
    for (JavaClass each : lineage().reversed()) {
      for (JavaField field : each.fields) {
        if (!field.is(Declaration.Modifier.STATIC)) {
          all.add(field);
        }
      }
    }
    return all;
  }

  /** Its own and inherited methods of this name, without those that are overridden. */
  public List<JavaMethod> methods(String name) {
    List<JavaMethod> found = visibleMethods.get(name);
    if (found == null) {
      found = new ArrayList<>();
      for (JavaClass each : name.startsWith("<") ? List.of(this) : lineage()) {
        List<JavaMethod> lower = List.copyOf(found);
        for (JavaMethod method : each.methods) {
          if (method.name().equals(name)
              && lower.stream().noneMatch(other -> other.hasSignatureOf(method))) {
            found.add(method);
          }
        }
      }
      visibleMethods.put(name, found);
    }
    return found;
  }

  @Override
  public String toString() {
    return name();
  }
}
