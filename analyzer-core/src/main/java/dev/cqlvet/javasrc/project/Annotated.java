package dev.cqlvet.javasrc.project;

import dev.cqlvet.javasrc.syntax.Declaration;
import java.util.Optional;
import java.util.Set;

/** A class, field or method of the project. */
public interface Annotated {
  Declaration declaration();

  /** The class in which its names are resolved. */
  JavaClass scope();

  default boolean is(Declaration.Modifier modifier) {
    return declaration().modifiers().contains(modifier);
  }

  /** Its annotation of this qualified name. */
  default Optional<Declaration.Annotation> annotation(String qualifiedName) {
    return scope().annotation(declaration(), qualifiedName);
  }

  /** Its annotation with one of these simple names, whatever the package. */
  default Optional<Declaration.Annotation> annotationCalled(Set<String> simpleNames) {
    for (Declaration.Annotation annotation : declaration().annotations()) {
      if (simpleNames.contains(annotation.simpleName())) {
        return Optional.of(annotation);
      }
    }
    return Optional.empty();
  }
}
