package dev.cqlvet.maven;

import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.cqlvet.source.project.Scope;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/**
 * The modules of a build, as one execution of a goal sees them. Modules that configure the goal
 * alike share one scan, and one of them leads it. Each works out the leader by itself, so that a
 * parallel build needs no shared state.
 */
final class Reactor {
  private final MavenSession session;
  private final MavenProject current;
  private final List<MavenProject> alike;
  private final List<MavenProject> covered;

  Reactor(MavenSession session, MavenProject current, MojoExecution execution) {
    this.session = session;
    this.current = current;
    Optional<GoalSetup> setup = GoalSetup.of(current, execution);
    this.alike =
        session.getAllProjects().stream()
            .filter(module -> GoalSetup.of(module, execution).equals(setup))
            .sorted(Comparator.comparingInt(module -> directory(module).getNameCount()))
            .toList();
    this.covered = alike.stream().filter(session.getProjects()::contains).toList();
  }

  /** The topmost of the selected modules that share the scan. */
  MavenProject leader() {
    return covered.getFirst();
  }

  /** Where reports go: the same place whichever modules are selected. */
  Path buildDirectory() {
    return Path.of(alike.getFirst().getBuild().getDirectory());
  }

  /** The top of the whole project, even if Maven was started in one of its modules. */
  Path top() {
    return topOf(current);
  }

  /** Every module, since the schema may be in any of them. */
  Scope wholeProject() {
    List<Path> tops = session.getAllProjects().stream().map(this::topOf).distinct().toList();
    return Scope.of(top(), tops);
  }

  /** The whole project, with findings only in the selected modules that share the scan. */
  Scope selectedModules() {
    Set<Path> wanted = covered.stream().map(Reactor::directory).collect(toUnmodifiableSet());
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

  private Path topOf(MavenProject module) {
    Stream<MavenProject> parents =
        Stream.iterate(module, p -> p != null && p.getFile() != null, MavenProject::getParent);
    return Stream.concat(parents, session.getAllProjects().stream())
        .map(Reactor::directory)
        .filter(directory(module)::startsWith)
        .min(Comparator.comparingInt(Path::getNameCount))
        .orElseThrow();
  }

  private static Path directory(MavenProject module) {
    return module.getBasedir().toPath().toAbsolutePath().normalize();
  }
}
