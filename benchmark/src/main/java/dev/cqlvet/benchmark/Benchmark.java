package dev.cqlvet.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Prints a Markdown table of the time of each command and feature, on an input and on a tenth of
 * it. It runs at the top of a checkout; its arguments, if any, pick the rows that contain one.
 */
public final class Benchmark {
  /** Four levels below the checkout, which the commands reach by relative paths. */
  private static final Path INPUTS = Path.of("benchmark/target/inputs").toAbsolutePath();

  private static final String CQLVET = "../../../../bin/cqlvet ";

  /** The plugin comes from the local repository, where {@code mvn install} puts it. */
  private static final String MAVEN = "mvn --offline ";

  private static final int FILES = 1_000;

  private interface Timing {
    Time time(Path project) throws IOException, InterruptedException;
  }

  private record Row(String name, Input input, int size, Timing timing) {}

  private Benchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    // The launcher builds on first use.
    new ProcessBuilder("bin/cqlvet", "--version").start().waitFor();
    IO.println("| Run | Size | Seconds | CPU seconds | Seconds for a tenth | Growth of CPU time |");
    IO.println("|---|--:|--:|--:|--:|--:|");
    for (Row row : rows()) {
      if (arguments.length == 0 || Stream.of(arguments).anyMatch(row.name()::contains)) {
        IO.println(measure(row));
      }
    }
  }

  private static String measure(Row row) throws IOException, InterruptedException {
    Time all = row.timing().time(project(row.input(), row.size()));
    String growth = "| | |";
    if (row.size() >= 10) {
      Time tenth = row.timing().time(project(row.input(), row.size() / 10));
      growth =
          String.format(Locale.ROOT, "| %.3f | %.1f |", tenth.elapsed(), all.cpu() / tenth.cpu());
    }
    return String.format(
            Locale.ROOT,
            "| %s | %,d | %.3f | %.3f ",
            row.name(),
            row.size(),
            all.elapsed(),
            all.cpu())
        + growth;
  }

  private static List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    rows.addAll(startUp());
    rows.addAll(shapesOfProject());
    rows.addAll(features());
    Timing alone = addedByPlugin("validate");
    rows.add(new Row("Maven: added to one small class", Input.CLASS, 1, alone));
    rows.add(
        new Row(
            "Maven: the same, after another plugin",
            Input.CLASS,
            1,
            addedByPlugin("process-resources")));
    rows.add(new Row("Maven: added to a tree", Input.TREE, 10_000, alone));
    rows.add(new Row("Maven: added to modules", Input.MODULES, 500, alone));
    return rows;
  }

  private static List<Row> startUp() {
    Stopwatch empty =
        new Stopwatch(
            "[ -f empty/Empty.class ] || { mkdir empty; cd empty;"
                + " echo 'class Empty { static void main() {} }' > Empty.java;"
                + " javac Empty.java; rm Empty.java; cd ..; }",
            "java -cp empty Empty",
            0);
    return List.of(
        new Row("Start: an empty Java program", Input.CLASS, 1, empty::time),
        new Row("Start: one small script", Input.SCRIPT, 5, cqlvet(1, Input.SCRIPT_NAME)),
        new Row("Start: one small class", Input.CLASS, 1, cqlvet(1, Input.CLASS_NAME)),
        new Row("Start: `rules`", Input.CLASS, 1, cqlvet(0, "rules")),
        new Row("Start: `explain`", Input.CLASS, 1, cqlvet(0, "explain ttl-dropped")));
  }

  private static List<Row> shapesOfProject() {
    Timing check = cqlvet(1, "check");
    return List.of(
        new Row("Files of a tree, 1 in 25 on the driver", Input.TREE, 10_000, check),
        new Row("Files that all use the driver", Input.DRIVER, FILES, check),
        new Row("Files that all use the query builder", Input.BUILDER, FILES, check),
        new Row("Files that all use Spring Data", Input.SPRING, FILES, check),
        new Row("Files that all call one wrapper", Input.WRAPPER, FILES, check),
        new Row("Modules of one build", Input.MODULES, 500, check),
        new Row("Methods of one class, on one table", Input.CLASS, 2_000, check),
        new Row("Migrations", Input.MIGRATIONS, FILES, check),
        new Row("Statements of one script", Input.SCRIPT, 200_000, check),
        new Row("Findings in one script, half suppressed", Input.FINDINGS, 10_000, check),
        new Row("Statements for `run`", Input.SCRIPT, 200_000, cqlvet(0, "run script.cql")));
  }

  private static List<Row> features() {
    List<Row> rows = new ArrayList<>();
    for (String format : List.of("line", "json", "sarif", "github", "gitlab", "html")) {
      rows.add(feature(1, "", "--format " + format));
    }
    rows.add(feature(1, "", "--demos target/demos"));
    rows.add(feature(1, "", "--diff --unsafe-fixes"));
    rows.add(
        new Row(
            "`--fix`",
            Input.DRIVER,
            FILES,
            new Stopwatch("mkdir -p fixed; cp -R src fixed", CQLVET + "--fix fixed", 1)::time));
    rows.add(feature(0, "", "baseline --output accepted"));
    rows.add(feature(0, CQLVET + "baseline --output accepted", "--baseline accepted"));
    rows.add(feature(0, "", "statements"));
    rows.add(feature(0, "", "schema"));
    return rows;
  }

  private static Row feature(int status, String preparation, String arguments) {
    Stopwatch stopwatch = new Stopwatch(preparation, CQLVET + arguments, status);
    return new Row("`" + arguments + "`", Input.DRIVER, FILES, stopwatch::time);
  }

  private static Timing cqlvet(int status, String arguments) {
    return new Stopwatch("", CQLVET + arguments, status)::time;
  }

  /** Against a build up to a phase, which does not load the plugin at all. */
  private static Timing addedByPlugin(String phase) {
    String goal =
        "dev.cqlvet:cqlvet-maven-plugin:%s:check -Dcqlvet.failOn=never"
            .formatted(Benchmark.class.getPackage().getImplementationVersion());
    String download = "[ -f %s.log ] || mvn %<s > %<s.log".formatted(phase);
    Stopwatch with = new Stopwatch(download, MAVEN + phase + " " + goal, 0);
    return project -> with.timeBeyond(new Stopwatch("", MAVEN + phase, 0), project);
  }

  private static Path project(Input input, int size) throws IOException, InterruptedException {
    Path directory = INPUTS.resolve(input + "-" + size);
    if (!Files.exists(directory.resolve(".git"))) {
      input.write(directory, size);
      // A project of its own, to which the checkout's flags for Maven do not apply.
      Files.createDirectories(directory.resolve(".mvn"));
      Files.writeString(directory.resolve(".gitignore"), "/fixed\n");
      new ProcessBuilder("git", "init", "--quiet").directory(directory.toFile()).start().waitFor();
    }
    return directory;
  }
}
