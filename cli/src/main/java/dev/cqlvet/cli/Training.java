package dev.cqlvet.cli;

import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.report.Format;
import dev.cqlvet.rules.Catalogue;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * The run from which the launcher makes its start-up cache. It uses every command, format and rule,
 * so that the JVM records their classes and lambdas. Nothing of what it finds is kept.
 */
public final class Training {
  private static final String SETTINGS =
      """
      exclude = ["*-fixed"]
      [variables]
      keyspace = "shop"
      """;

  private static final String SCRIPT =
      """
      CREATE TABLE t (k int, c text, v list<int>, PRIMARY KEY (k, c));
      INSERT INTO t (k, c, v) VALUES (1, 'a', [1]) USING TTL 60;
      -- @advance 30s
      SELECT * FROM t WHERE k = 1;
      """;

  private final Terminal terminal;
  private final List<String> broken = new ArrayList<>();

  private Training(Path project) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    terminal = Terminal.redirected(project, InputStream.nullInputStream(), nowhere, nowhere);
  }

  /** Takes the directory of the example projects, and one of code in many more styles. */
  public static void main(String[] arguments) throws IOException {
    var _ = Terminal.ofProcess();
    Path project = Files.createTempDirectory("cqlvet");
    try {
      var _ = exercise(Path.of(arguments[0]), Path.of(arguments[1]), project);
    } finally {
      PathUtils.deleteDirectory(project);
    }
  }

  /** Works in the empty directory, and gives the commands that could not do their job. */
  static List<String> exercise(Path examples, Path styles, Path project) throws IOException {
    PathUtils.copyDirectory(examples, project);
    Files.createDirectory(project.resolve(".git"));
    Files.writeString(project.resolve("cqlvet.toml"), SETTINGS);
    Files.writeString(project.resolve("script.cql"), SCRIPT);
    Training training = new Training(project);
    training.runEverything();
    training.run(styles.toString(), "--format", "sarif");
    return training.broken;
  }

  private void runEverything() {
    for (Format format : Format.values()) {
      run("--format", format.toString(), "--level", "note");
    }
    for (Rule rule : Catalogue.rules()) {
      run("explain", rule.id());
    }
    run("script.cql", "--report", "sarif:report.sarif", "--color", "always");
    run("--diff", "--unsafe-fixes");
    run("baseline", "--output", "baseline");
    run("--baseline", "baseline");
    run("statements");
    run("statements", "--format", "json");
    run("schema");
    run("run", "script.cql");
    run("run", "script.cql", "--format", "json");
    run("rules");
    run("--help");
  }

  private void run(String... arguments) {
    if (Main.run(List.of(arguments), terminal) == ExitStatus.BROKEN.code()) {
      broken.add(String.join(" ", arguments));
    }
  }
}
