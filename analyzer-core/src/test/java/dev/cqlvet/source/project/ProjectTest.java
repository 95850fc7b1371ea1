package dev.cqlvet.source.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.source.Problem;
import dev.cqlvet.source.ProjectFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectTest {
  @TempDir private Path root;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "A.java",
        "A.JAVA",
        "db/Schema.CQL",
        "db/schema.cql.tmpl",
        "db/init.cqlsh",
        ".docker/schema.cql",
        "src/main/resources/application.conf",
        "src/main/resources/application-prod.yml",
        "src/main/java/shop/build/A.java",
        "src/main/java/shop/target/A.java",
        "src/main/java/shop/test/A.java",
        "src/shop/out/A.java",
        "load-tests/src/main/java/A.java",
      })
  void scans(String path) throws IOException {
    write(path);
    assertThat(reported(open())).containsExactly(path);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "schema.sql",
        "schema.cql.bak",
        "._schema.cql",
        "target/classes/schema.cql",
        "app/build/generated/A.java",
        "node_modules/x/schema.cql",
        "src/test/java/A.java",
        "src/test/resources/schema.cql",
        "src/integrationTest/java/A.java",
        "src/it/a/src/main/java/A.java",
        "src/server/src/test/java/A.java",
        "test/unit/A.java",
      })
  void skips(String path) throws IOException {
    write(path);
    assertThat(reported(open())).isEmpty();
  }

  @Test
  void scansModuleThatIsNamedLikeBuildOutput() throws IOException {
    write("build/pom.xml", "build/src/main/java/A.java", "build/target/B.java");
    assertThat(reported(open())).containsExactly("build/src/main/java/A.java");
  }

  @Test
  void readsTheTestsSchemaWithoutReportingOnIt() throws IOException {
    write("src/test/resources/schema.cql", "src/test/java/A.java");
    Project project = open();
    assertThat(paths(project)).containsExactly("src/test/resources/schema.cql");
    assertThat(project.isTest("src/test/resources/schema.cql")).isTrue();
  }

  @Test
  void namedTestsAreScannedAndStayTestsBesideMainCode() throws IOException {
    write("pom.xml", "src/main/A.java", "src/test/B.java", "src/test/shop/test/C.java");
    assertThat(reported(open("src/test")))
        .containsExactly("src/test/B.java", "src/test/shop/test/C.java");
    Project both = open("src/main", "src/test");
    assertThat(reported(both)).hasSize(3);
    assertThat(paths(both).filter(both::isTest)).hasSize(2).doesNotContain("src/main/A.java");
  }

  @Test
  void namedDirectoryIsAllThatIsRead() throws IOException {
    write("cqlvet.toml", "app/A.java", "db/schema.cql");
    assertThat(paths(open("app"))).containsExactly("app/A.java");
  }

  @Test
  void namedFileIsReadWithItsProjectAndReportedAlone() throws IOException {
    write("shop/cqlvet.toml", "shop/target/A.java", "shop/schema.cql", "other/schema.cql");
    Project project = open("shop/target/A.java");
    assertThat(paths(project)).containsExactly("shop/schema.cql", "shop/target/A.java");
    assertThat(reported(project)).containsExactly("shop/target/A.java");
  }

  @Test
  void namedFileOfAnotherLanguageIsNotTakenForCql() throws IOException {
    write("dump.txt", "Dao.kt");
    Project project = open("dump.txt", "Dao.kt");
    assertThat(reported(project)).containsExactly("dump.txt");
    assertThat(project.problems()).extracting(Problem::path).containsExactly("Dao.kt");
  }

  @Test
  void pathsAreRelativeToTheRepository() throws IOException {
    write(".git/HEAD", "app/db/a.cql");
    Scope scope = Scope.of(root.resolve("app"), List.of());
    assertThat(paths(Project.open(scope, List.of(), List.of()))).containsExactly("app/db/a.cql");
  }

  @Test
  void skipsWhatGitIgnoresUnlessItIsTrackedOrNamed() throws Exception {
    write("a.cql", "dump.cql", "gen/b.cql", "gen/kept.cql", "scratch/deep/c.cql");
    Files.writeString(root.resolve(".gitignore"), "dump.cql\ngen/\nscratch\n");
    git("init", "--quiet");
    git("add", "--force", "gen/kept.cql");
    assertThat(paths(open())).containsExactly("a.cql", "gen/kept.cql");
    assertThat(paths(open("scratch"))).containsExactly("scratch/deep/c.cql");
    assertThat(paths(open("scratch/deep"))).containsExactly("scratch/deep/c.cql");
    assertThat(paths(open("gen"))).containsExactly("gen/b.cql", "gen/kept.cql");
  }

  @Test
  void excludesAndNamedSchema() throws IOException {
    write("app/A.java", "app/old/B.java", "db/schema.sql", "ddl/V1.cql", "ddl/C.java");
    Project project =
        Project.open(
            Scope.of(root, List.of(Path.of("app"))),
            List.of(new Glob(root, "old")),
            List.of(root.resolve("db/schema.sql"), root.resolve("ddl")));
    assertThat(reported(project)).containsExactly("app/A.java");
    assertThat(paths(project).filter(project::isNamedSchema))
        .containsExactly("db/schema.sql", "ddl/V1.cql");
  }

  @ParameterizedTest
  @CsvSource({
    "a/db/x.cql, a",
    "a/b/src/main/java/X.java, a/b",
    "gradle-only/src/main/java/X.java, gradle-only",
    "docs/x.cql, ''",
  })
  void knowsEachFilesModule(String path, String module) throws IOException {
    write("pom.xml", "a/pom.xml", "a/b/build.gradle.kts", path);
    assertThat(open().module(path)).isEqualTo(module);
  }

  @ParameterizedTest
  @CsvSource({
    "one/a/X.java, one/b/x.cql, false",
    "one/a/X.java, two/x.cql, true",
    "one/a/X.java, shared/x.cql, false",
  })
  void tellsSeparateBuilds(String path, String other, boolean expected) throws IOException {
    write("one/pom.xml", "one/a/pom.xml", "one/b/pom.xml", "two/settings.gradle", path, other);
    assertThat(open().areInSeparateBuilds(path, other)).isEqualTo(expected);
  }

  @Test
  void linksNeitherLoopNorRepeatFiles() throws IOException {
    write("db/a.cql");
    Files.createSymbolicLink(root.resolve("db/up"), root);
    Files.createSymbolicLink(root.resolve("again.cql"), Path.of("db/a.cql"));
    Files.createSymbolicLink(root.resolve("self.cql"), Path.of("self.cql"));
    Project project = open();
    assertThat(project.cqlFiles().stream().flatMap(file -> file.read().stream()))
        .extracting(Object::toString)
        .containsExactly("db/a.cql");
    assertThat(project.problems()).extracting(Problem::path).containsExactly("self.cql");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void followsByteOrderMarks(String charset) throws IOException {
    String text = "-- café 🙂\r\nUSE a;";
    Files.write(root.resolve("a.cql"), ("\uFEFF" + text).getBytes(Charset.forName(charset)));
    ProjectFile file = open().cqlFiles().getFirst();
    assertThat(file.read().orElseThrow().text()).isEqualTo(text);
    assertThat(file.bytes()).isEqualTo(text.getBytes(UTF_8));
  }

  @Test
  void namesWhatItCannotRead() throws IOException {
    Files.write(root.resolve("Binary.java"), new byte[] {'P', 'K', 3, 4, 0, 0});
    try (RandomAccessFile huge = new RandomAccessFile(root.resolve("Huge.java").toFile(), "rw")) {
      huge.setLength(9 << 20);
    }
    Project project = open(".", "gone.cql");
    assertThat(project.javaFiles()).hasSize(2).allMatch(file -> file.bytes().length == 0);
    assertThat(project.problems())
        .containsExactly(
            new Problem(
                Problem.Kind.UNREADABLE,
                "Binary.java",
                "binary data, or UTF-16 with no byte order mark"),
            new Problem(Problem.Kind.LIMIT, "Huge.java", "larger than the limit of 8 MB"),
            new Problem(Problem.Kind.UNREADABLE, "gone.cql", "no such file or directory"));
  }

  private void write(String... paths) throws IOException {
    for (String path : paths) {
      Files.createDirectories(root.resolve(path).getParent());
      Files.writeString(root.resolve(path), "");
    }
  }

  private void git(String... arguments) throws IOException, InterruptedException {
    List<String> command = Stream.concat(Stream.of("git"), Stream.of(arguments)).toList();
    assertThat(new ProcessBuilder(command).directory(root.toFile()).start().waitFor()).isZero();
  }

  private Project open(String... named) {
    Scope scope = Scope.of(root, Stream.of(named).map(Path::of).toList());
    return Project.open(scope, List.of(), List.of());
  }

  private static Stream<String> paths(Project project) {
    return Stream.of(project.javaFiles(), project.cqlFiles(), project.configurationFiles())
        .flatMap(List::stream)
        .map(ProjectFile::path)
        .sorted();
  }

  private static Stream<String> reported(Project project) {
    return paths(project).filter(project::isReported);
  }
}
