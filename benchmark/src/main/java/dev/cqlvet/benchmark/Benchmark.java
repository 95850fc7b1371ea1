package dev.cqlvet.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Prints a Markdown table of the time of each command and format, on an input and on a tenth of it.
 * It runs at the top of a checkout; its arguments, if any, pick the rows whose names contain one.
 */
public final class Benchmark {
  private static final Path CHECKOUT = Path.of("").toAbsolutePath();
  private static final Path INPUTS = CHECKOUT.resolve("benchmark/target/inputs");

  /** Where {@code mvn verify} installs the plugin for its own tests. */
  private static final Path REPOSITORY = CHECKOUT.resolve("maven-plugin/target/it-repository");

  private interface Timing {
    double seconds(Path project) throws IOException, InterruptedException;
  }

  private record Row(String name, Input input, int size, Timing timing) {}

  private Benchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    IO.println("| Run | Size | A tenth of it | All of it | Ratio |\n|---|--:|--:|--:|--:|");
    for (Row row : rows()) {
      if (arguments.length == 0 || Stream.of(arguments).anyMatch(row.name()::contains)) {
        double tenth = row.timing().seconds(project(row.input(), row.size() / 10));
        double all = row.timing().seconds(project(row.input(), row.size()));
        IO.println(
            String.format(
                Locale.ROOT,
                "| %s | %,d | %.2f s | %.2f s | %.1f |",
                row.name(),
                row.size(),
                tenth,
                all,
                all / tenth));
      }
    }
  }

  private static List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    rows.add(new Row("one small file, statements", Input.SCRIPT, 30, cqlvet(1, Input.SCRIPT_NAME)));
    rows.add(new Row("a tree, files", Input.TREE, 10_000, cqlvet(1)));
    rows.add(new Row("migrations", Input.MIGRATIONS, 1_000, cqlvet(1)));
    rows.add(new Row("one script, statements", Input.SCRIPT, 200_000, cqlvet(1)));
    rows.add(
        new Row("`run`, statements", Input.SCRIPT, 200_000, cqlvet(0, "run", Input.SCRIPT_NAME)));
    for (String format : List.of("text", "line", "json", "sarif", "github", "gitlab", "html")) {
      rows.add(onDaos(1, "--format", format));
    }
    rows.add(onDaos(1, "--diff", "--unsafe-fixes"));
    rows.add(onDaos(0, "baseline", "--output", "accepted"));
    rows.add(onDaos(0, "statements"));
    rows.add(onDaos(0, "schema"));
    rows.add(
        new Row(
            "the Maven plugin's added time on a tree",
            Input.TREE,
            10_000,
            Benchmark::addedByPlugin));
    return rows;
  }

  private static Row onDaos(int status, String... arguments) {
    String name = "every file uses the driver, `" + String.join(" ", arguments) + "`";
    return new Row(name, Input.DAOS, 1_000, cqlvet(status, arguments));
  }

  private static Timing cqlvet(int status, String... arguments) {
    List<String> command = new ArrayList<>(List.of(CHECKOUT.resolve("bin/cqlvet").toString()));
    command.addAll(List.of(arguments));
    return project -> Stopwatch.seconds(project, command, status);
  }

  /** Against the same build with the goal skipped. */
  private static double addedByPlugin(Path project) throws IOException, InterruptedException {
    return Stopwatch.seconds(project, maven("-Dcqlvet.failOn=never"), 0)
        - Stopwatch.seconds(project, maven("-Dcqlvet.skip"), 0);
  }

  private static List<String> maven(String property) {
    String version = Benchmark.class.getPackage().getImplementationVersion();
    return List.of(
        "mvn",
        "--offline",
        "-Dmaven.repo.local=" + REPOSITORY,
        property,
        "dev.cqlvet:cqlvet-maven-plugin:" + version + ":check");
  }

  private static Path project(Input input, int size) throws IOException, InterruptedException {
    Path directory = INPUTS.resolve(input + "-" + size);
    if (!Files.exists(directory.resolve(".git"))) {
      input.write(directory, size);
      // A repository of its own, so that neither the checkout's files nor its flags for Maven
      // count.
      Files.createDirectories(directory.resolve(".mvn"));
      new ProcessBuilder("git", "init", "--quiet").directory(directory.toFile()).start().waitFor();
    }
    return directory;
  }
}
