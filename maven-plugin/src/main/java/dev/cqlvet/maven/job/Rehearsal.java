package dev.cqlvet.maven.job;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Checks the samples in the plugin's jar, so that a start-up cache suits every project, and not
 * only the first. Nothing of what it finds is kept.
 */
final class Rehearsal {
  private Rehearsal() {}

  static void run(Path plugin) throws IOException {
    Path project = Files.createTempDirectory("cqlvet");
    try (FileSystem jar = FileSystems.newFileSystem(plugin)) {
      PathUtils.copyDirectory(jar.getPath("/training"), project);
      Files.createDirectory(project.resolve(".git"));
      Request request = new Request();
      Stream.of(Key.TOP, Key.ROOT, Key.MODULE).forEach(key -> request.addIfSet(key, project));
      request.add(Key.REPORT, "sarif:cqlvet.sarif");
      Job.CHECK.run(new Build(request), new BuildLog(new PrintWriter(Writer.nullWriter())));
    } finally {
      PathUtils.deleteDirectory(project);
    }
  }
}
