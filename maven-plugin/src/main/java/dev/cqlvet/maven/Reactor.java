package dev.cqlvet.maven;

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
  private final MojoExecution execution;
  private final Optional<GoalSetup> setup;

  Reactor(MavenSession session, MavenProject current, MojoExecution execution) {
    this.session = session;
    this.current = current;
    this.execution = execution;
    this.setup = GoalSetup.of(current, execution);
  }

  /** The topmost of the selected modules that share the scan. */
  MavenProject leader() {
    return topmostAlike(session.getProjects());
  }

  /** Where reports go: the same place whichever modules are selected. */
  Path buildDirectory() {
    return Path.of(topmostAlike(session.getAllProjects()).getBuild().getDirectory());
  }

  Path top() {
    return topOf(current);
  }

  List<Path> roots() {
    return session.getAllProjects().stream().map(this::topOf).distinct().toList();
  }

  /** The selected modules that share the scan. */
  List<Path> covered() {
    return session.getProjects().stream().filter(this::isAlike).map(Reactor::directory).toList();
  }

  /** Every module asks this, so it compares setups only of modules that could win. */
  private MavenProject topmostAlike(List<MavenProject> modules) {
    MavenProject topmost = current;
    int least = Integer.MAX_VALUE;
    for (MavenProject module : modules) {
      int depth = directory(module).getNameCount();
      if (depth < least && isAlike(module)) {
        topmost = module;
        least = depth;
      }
    }
    return topmost;
  }

  private boolean isAlike(MavenProject module) {
    return GoalSetup.of(module, execution).equals(setup);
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
