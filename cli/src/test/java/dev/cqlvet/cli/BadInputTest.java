package dev.cqlvet.cli;

import static dev.cqlvet.cli.Sandbox.HAZARD;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.cqlvet.cli.Sandbox.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One bad file neither crashes a scan nor hides the hazard in the file beside it. */
class BadInputTest {
  private static final String NEIGHBOUR = "good.cql:2:22 list-index-write";

  @TempDir private Path directory;

  static Stream<Arguments> gapIsNamedAndCounted() {
    return Stream.of(
        argumentSet(
            "brackets in CQL", "bad.cql", "SELECT * FROM t WHERE k = " + "(".repeat(50_000)),
        argumentSet(
            "brackets in Java",
            "Bad.java",
            dao("(".repeat(20_000) + "\"SELECT * FROM t\"" + ")".repeat(20_000), "")),
        argumentSet("unclosed string in Java", "Bad.java", dao("\"" + "x".repeat(2 << 20), "")));
  }

  @ParameterizedTest
  @MethodSource
  void gapIsNamedAndCounted(String name, String text) {
    assertGapIn(name, project().with(name, text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"bad.cql", "Bad.java"})
  void binaryData(String name) {
    byte[] noise = new byte[1 << 16];
    new Random(1).nextBytes(noise);
    assertGapIn(name, project().with(name, noise));
  }

  @Test
  void linkLoops() throws IOException {
    Files.createSymbolicLink(directory.resolve("here"), directory);
    Files.createSymbolicLink(directory.resolve("loop.cql"), Path.of("loop.cql"));
    assertGapIn("loop.cql", project());
  }

  static Stream<Arguments> statementIsNotGuessed() {
    String doubling =
        IntStream.range(0, 40)
            .mapToObj(i -> "static final String C" + (i + 1) + " = C" + i + " + C" + i + ";")
            .collect(joining("\n", "static final String C0 = \"SELECT \";\n", ""));
    return Stream.of(
        argumentSet("constants that double", dao("C40", doubling)),
        argumentSet(
            "recursion",
            dao(
                "a(1)",
                "String a(int n) { return b(n) + b(n); } String b(int n) { return a(n) + a(n); }")),
        argumentSet("cyclic constants", dao("A", "static final String A = Bad.B, B = Bad.A;")),
        argumentSet(
            "cyclic inheritance",
            dao("new A().text()", "class A extends B {} class B extends A {}")));
  }

  @ParameterizedTest
  @MethodSource
  void statementIsNotGuessed(String source) {
    Run run = project().with("Bad.java", source).scan();
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.findings()).containsExactly(NEIGHBOUR);
    assertThat(run.err()).contains("1 not");
  }

  @Test
  void longConcatenationIsRead() {
    String pieces = "\"DELETE songs[0] FROM playlists WHERE id = 1\"" + "\n + \" \"".repeat(5_000);
    assertThat(project().with("Bad.java", dao(pieces, "")).scan().findings())
        .containsExactly("Bad.java:3:25 list-index-write", NEIGHBOUR);
  }

  @Test
  void unclosedStringGetsOneShortError() {
    Sandbox project =
        project().with("bad.cql", "SELECT * FROM t WHERE k = '" + "x".repeat(2 << 20));
    assertThat(project.scan().findings()).containsExactly("bad.cql:1:27 syntax-error", NEIGHBOUR);
    assertThat(project.run().out().length()).isLessThan(10_000);
    assertThat(project.run("--format", "sarif").out().length()).isLessThan(500_000);
  }

  @Test
  void outputThatFailsIsAnErrorAndLosesNoFile() throws IOException {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("No space left on device");
          }

          @Override
          public void write(byte[] bytes, int from, int length) throws IOException {
            write(0);
          }
        };
    Sandbox project = project();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            List.of("--report", "line:report.txt"),
            Terminal.redirected(directory, InputStream.nullInputStream(), full, err));
    assertThat(status).isEqualTo(2);
    assertThat(err.toString(UTF_8))
        .isEqualTo("error: cannot write to standard output: no space left on device\n");
    assertThat(project.read("report.txt")).contains("list-index-write");
  }

  @Test
  void aReportThatCannotBeWrittenCostsNoOther() throws IOException {
    Sandbox project = project();
    Run run =
        project.run(
            "--format", "line", "--report", "json:good.cql/a.json", "--report", "line:b.txt");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("error: ", "a.json");
    assertThat(run.out()).contains("list-index-write").isEqualTo(project.read("b.txt"));
  }

  private Sandbox project() {
    return new Sandbox(directory).with("good.cql", HAZARD);
  }

  private static void assertGapIn(String name, Sandbox project) {
    Run run = project.scan();
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.findings()).containsExactly(NEIGHBOUR);
    assertThat(run.err())
        .startsWith("warning: " + name)
        .contains("1 file could not be analysed in full")
        .hasSizeLessThan(1_000);
    assertThat(project.run("--format", "sarif").out()).contains("toolExecutionNotifications", name);
  }

  private static String dao(String statement, String members) {
    return """
    import com.datastax.oss.driver.api.core.CqlSession;
    class Bad { void run(CqlSession session) {
    session.execute(%s);
    } %s }
    """
        .formatted(statement, members);
  }
}
