package dev.cqlvet.javasrc.project;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.syntax.Header;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What simple names mean at the top level of one file. */
public final class Imports {
  private static final Module JAVA_BASE = Object.class.getModule();

  private final Unit unit;
  private final Header header;
  private final Map<String, JavaType> staticOwners = new HashMap<>();
  private final List<JavaType> staticWildcards = new ArrayList<>();
  private final Map<String, String> single = new HashMap<>();
  private final List<String> onDemand = new ArrayList<>();
  private final Map<String, JavaClass> declared = new HashMap<>();

  Imports(Unit unit, Header header) {
    this.unit = unit;
    this.header = header;
    for (List<String> names : List.of(header.staticImports(), header.imports())) {
      for (String name : names) {
        if (name.endsWith(".*")) {
          onDemand.add(name.substring(0, name.length() - 1));
        } else {
          single.put(name.substring(name.lastIndexOf('.') + 1), name);
        }
      }
    }
    for (String name : header.staticImports()) {
      int dot = Math.max(0, name.lastIndexOf('.'));
      JavaType owner = JavaType.of(name.substring(0, dot));
      if (name.endsWith(".*")) {
        staticWildcards.add(owner);
      } else {
        staticOwners.putIfAbsent(name.substring(dot + 1), owner);
      }
    }
    onDemand.add("java.lang.");
    for (JavaClass type : unit.classes()) {
      declared.put(type.name(), type);
    }
  }

  @Nullable JavaClass declared(String qualifiedName) {
    return declared.get(qualifiedName);
  }

  /** The qualified name of a type, or null if nothing that is known has this simple name. */
  @Nullable String qualify(String simpleName) {
    String sibling =
        header.packageName().isEmpty() ? simpleName : header.packageName() + "." + simpleName;
    String imported = single.get(simpleName);
    if (imported != null && !declared.containsKey(sibling)) {
      return imported;
    }
    if (declared.containsKey(sibling) || !unit.codebase().unitsOf(sibling).isEmpty()) {
      return sibling;
    }
    for (String prefix : onDemand) {
      if (exists(prefix + simpleName)) {
        return prefix + simpleName;
      }
    }
    return null;
  }

  private boolean exists(String name) {
    return unit.codebase().isLibraryType(name)
        || (name.startsWith("java.")
            ? Class.forName(JAVA_BASE, name) != null
            : unit.codebase().find(JavaType.of(name), unit) != null);
  }

  /** The types from which a static member of this name may be imported, the explicit ones first. */
  public List<JavaType> staticOwners(String member) {
    JavaType named = staticOwners.get(member);
    if (named == null) {
      return staticWildcards;
    }
    List<JavaType> owners = new ArrayList<>(staticWildcards);
    owners.addFirst(named);
    return owners;
  }

  /** Whether a member of this name is imported by name. */
  public boolean namesStatic(String member) {
    return single.containsKey(member);
  }
}
