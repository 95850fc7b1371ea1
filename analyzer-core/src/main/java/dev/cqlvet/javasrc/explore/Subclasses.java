package dev.cqlvet.javasrc.explore;

import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.javasrc.syntax.Declaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds the files that extend a class, by their text first. */
final class Subclasses {
  private Subclasses() {}

  /**
   * The files that extend a class of this file, and so may use its session or fill its blanks, and
   * those that declare a repository of one of its entities.
   */
  static List<Unit> of(Unit unit, World world) {
    List<Unit> found = new ArrayList<>();
    for (JavaClass type : unit.classes()) {
      boolean isBase = isBase(type, world);
      for (Unit user :
          isBase || isEntity(type) ? world.codebase().mayInherit(type) : List.<Unit>of()) {
        if (!world.relevance().isCore(user)
            && (isBase ? extendsIt(user, type) : declaresRepository(user, world))) {
          found.add(user);
        }
      }
    }
    return found;
  }

  private static boolean extendsIt(Unit user, JavaClass type) {
    return user.mayExtend(type)
        && user.classes().stream().anyMatch(it -> it.lineage().contains(type));
  }

  static boolean declaresRepository(Unit unit, World world) {
    return unit.mentions("interface")
        && unit.classes().stream().anyMatch(it -> isRepository(it, world));
  }

  private static boolean isEntity(JavaClass type) {
    return type.annotationCalled(Set.of("Table")).isPresent();
  }

  private static boolean isBase(JavaClass type, World world) {
    if (type.kind() != Declaration.Kind.CLASS) {
      return isRepository(type, world);
    }
    return !type.is(Declaration.Modifier.PRIVATE)
        && !isEntity(type)
        && (type.isAbstract() || type.fields().stream().anyMatch(Subclasses::sharesDriver));
  }

  private static boolean sharesDriver(JavaField field) {
    return !field.is(Declaration.Modifier.PRIVATE) && field.type().involvesCassandra();
  }

  /** An interface whose methods a library implements: a repository, a DAO, an accessor. */
  static boolean isRepository(JavaClass type, World world) {
    return type.kind() == Declaration.Kind.INTERFACE
        && world.library().frameworks().stream().anyMatch(it -> it.implementsType(type));
  }
}
