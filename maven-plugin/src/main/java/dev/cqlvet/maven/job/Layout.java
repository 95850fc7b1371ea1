package dev.cqlvet.maven.job;

import dev.cqlvet.source.project.Scope;
import java.io.File;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * The directories of a build.
 *
 * @param top of the whole project, even if Maven was started in one of its modules
 * @param roots hold every module, since the schema may be in any of them
 * @param selected the modules whose findings are wanted
 */
public record Layout(File top, List<File> roots, List<File> selected) implements Serializable {
  Scope wholeProject() {
    return Scope.of(top.toPath(), roots.stream().map(File::toPath).toList());
  }

  /** The whole project, with findings only in the selected modules. */
  Scope selectedModules() {
    Set<Path> wanted = Set.copyOf(selected.stream().map(File::toPath).toList());
    return wholeProject().reportingOn(file -> isIn(wanted, file));
  }

  private static boolean isIn(Set<Path> modules, Path file) {
    for (Path above = file.getParent(); above != null; above = above.getParent()) {
      if (modules.contains(above)) {
        return true;
      }
      if (Files.exists(above.resolve("pom.xml"))) {
        return false;
      }
    }
    return false;
  }
}
