package dev.cqlvet.maven;

import dev.cqlvet.maven.job.Layout;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

  Layout layout() {
    return new Layout(
        topOf(current).toFile(),
        session.getAllProjects().stream().map(module -> topOf(module).toFile()).distinct().toList(),
        covered.stream().map(module -> directory(module).toFile()).toList());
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
