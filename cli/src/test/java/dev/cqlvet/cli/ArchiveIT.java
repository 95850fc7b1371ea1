package dev.cqlvet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.cli.Sandbox.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked outside the checkout and run through its launcher. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class ArchiveIT {
  private static final String SCAN = "./linked --format line 'my tools/examples/dating-deck'";

  @TempDir private static Path directory;
  private static Run first;

  @BeforeAll
  static void unpackAndRunOnce() throws Exception {
    first =
        shell(
            """
            mkdir 'my tools' && tar -xzf "$ARCHIVE" -C 'my tools' --strip-components 1
            ln -s 'my tools/bin/cqlvet' linked
            """
                + SCAN);
  }

  @Test
  void findsTheFiveHazardsThroughLink() {
    assertThat(first.status()).isEqualTo(1);
    assertThat(first.findings())
        .extracting(finding -> finding.substring(finding.lastIndexOf(' ') + 1))
        .containsExactlyInAnyOrder(
            "ttl-dropped",
            "list-index-write",
            "unsafe-retry",
            "timestamp-with-if",
            "phantom-partition");
  }

  @Test
  void startsFromItsCache() throws Exception {
    assertThat(shell("CQLVET_JAVA_OPTS=-XX:AOTMode=on " + SCAN)).isEqualTo(first);
    assertThat(caches()).singleElement().satisfies(cache -> assertThat(cache).isNotEmptyFile());
  }

  @Test
  void damagedCacheMakesNoNoise() throws Exception {
    String damage = "mkdir damaged && echo junk > damaged/" + caches().getFirst().getFileName();
    assertThat(shell(damage + " && CQLVET_CACHE=damaged " + SCAN)).isEqualTo(first);
  }

  @Test
  void reportDoesNotDependOnTheNumberOfThreads() throws Exception {
    String scan = " ./linked --format sarif --level note 'my tools/examples'";
    Run alone = shell("CQLVET_JAVA_OPTS=-XX:ActiveProcessorCount=1" + scan);
    assertThat(alone.status()).isEqualTo(1);
    assertThat(shell("CQLVET_JAVA_OPTS=-XX:ActiveProcessorCount=16" + scan)).isEqualTo(alone);
  }

  @Test
  void readsAccentedPathsUnderThePosixLocale() throws Exception {
    Run run =
        shell(
            """
            name=$(printf 'caf\\303\\251') && mkdir "$name" && cd "$name"
            printf %s "$HAZARD" > "$name.cql"
            LC_ALL=POSIX ../linked --format line "$name.cql"
            """);
    assertThat(run.findings()).containsExactly("café.cql:2:22 list-index-write");
  }

  @Test
  void passesOverAnOlderJavaHome() throws Exception {
    String old = "mkdir old && echo 'JAVA_VERSION=\"17.0.2\"' > old/release\n";
    assertThat(shell(old + "PATH=$JAVA_HOME/bin:$PATH JAVA_HOME=old " + SCAN)).isEqualTo(first);
  }

  @Test
  void manualsProgramRunsOnItsJars() throws Exception {
    Run run =
        shell(
            """
            sed -n '/^```java/,/^```$/p' 'my tools/docs/library.md' | grep -v '```' > Scan.java
            cd 'my tools/examples/dating-deck'
            "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 -cp '../../lib/*' ../../../Scan.java
            """);
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).hasLineCount(5).contains("Boosts.java:21:39 ttl-dropped");
  }

  @Test
  void closedPipeGetsOneLine() throws Exception {
    assertThat(shell("./linked --format sarif 'my tools/examples' | true").err())
        .isEqualTo("error: cannot write to standard output: broken pipe\n");
  }

  @Test
  void knowsItsVersion() throws Exception {
    String version = shell("./linked --version").out().strip().replace(' ', '-');
    assertThat(System.getProperty("cqlvet.archive")).endsWith(version + "-bin.tar.gz");
  }

  private static List<Path> caches() throws IOException {
    try (Stream<Path> files = Files.list(directory.resolve("cache"))) {
      return files.toList();
    }
  }

  private static Run shell(String script) throws IOException, InterruptedException {
    Path err = directory.resolve("stderr");
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", script)
            .directory(directory.toFile())
            .redirectError(err.toFile());
    shell
        .environment()
        .putAll(
            Map.of(
                "ARCHIVE", System.getProperty("cqlvet.archive"),
                "CQLVET_CACHE", directory.resolve("cache").toString(),
                "JAVA_HOME", System.getProperty("java.home"),
                "HAZARD", Sandbox.HAZARD));
    Process process = shell.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, Files.readString(err));
  }
}
