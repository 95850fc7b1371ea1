package dev.cqlvet.analysis.fix;

import static dev.cqlvet.analysis.result.Fix.Safety.SAFE;
import static dev.cqlvet.analysis.result.Fix.Safety.UNSAFE;
import static dev.cqlvet.analysis.result.Samples.at;
import static dev.cqlvet.analysis.result.Samples.every;
import static dev.cqlvet.analysis.result.Samples.fixable;
import static dev.cqlvet.analysis.result.Samples.fixedText;
import static dev.cqlvet.analysis.result.Samples.resultOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Fix.Edit;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.source.ProjectFile;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.project.Project;
import dev.cqlvet.source.project.Scope;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixerTest {
  @TempDir Path root;

  /** A scan with one rule for each pair of texts: the first should be the second. */
  private static Supplier<ScanResult> replacing(Path root, String... pairs) {
    return () -> {
      List<Finding> findings = new ArrayList<>();
      for (ProjectFile found :
          Project.open(Scope.of(root, List.of()), List.of(), List.of()).cqlFiles()) {
        SourceFile file = found.read().orElseThrow();
        for (int i = 0; i < pairs.length; i += 2) {
          String replacement = pairs[i + 1];
          every(file, pairs[i])
              .forEach(span -> findings.add(fixable(SAFE, new Edit(span, replacement))));
        }
      }
      return resultOf(findings.toArray(Finding[]::new));
    };
  }

  private Fixer.Result fix(String... pairs) {
    return new Fixer(root, SAFE).fix(replacing(root, pairs));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void keepsTheEncodingAndTheLineEndings(Charset charset) throws IOException {
    Path file = Files.writeString(root.resolve("a.cql"), "\uFEFFbad é😀bad\r\n😀 bad", charset);
    assertThat(fix("bad", "gö\nd").fixed()).isEqualTo(3);
    assertThat(file).hasBinaryContent("\uFEFFgö\r\nd é😀gö\r\nd\r\n😀 gö\r\nd".getBytes(charset));
  }

  @Property(tries = 150, seed = "1")
  void keepsEveryOtherByte(@ForAll("bytes") String content) throws IOException {
    Path directory = Files.createTempDirectory("cqlvet");
    Path file = Files.writeString(directory.resolve("a.cql"), content, ISO_8859_1);
    try {
      new Fixer(directory, SAFE).fix(replacing(directory, "<long>", "[]", "<s>", "[longer]"));
      assertThat(Files.readString(file, ISO_8859_1))
          .isEqualTo(content.replace("<long>", "[]").replace("<s>", "[longer]"));
    } finally {
      Files.delete(file);
      Files.delete(directory);
    }
  }

  /** Bytes, each as one character: valid UTF-8, stray Latin-1, and sequences that break off. */
  @Provide
  Arbitrary<String> bytes() {
    String emoji = new String("😀".getBytes(UTF_8), ISO_8859_1);
    return Arbitraries.of(
            "<long>",
            "<s>",
            "a",
            "\r\n",
            "\n",
            "\u00e9",
            "\u00c3\u00a9",
            "\u00e2\u0082",
            "\u0080",
            "\u00ed\u00a0\u0080",
            emoji,
            emoji.substring(0, 3))
        .list()
        .ofMaxSize(8)
        .map(parts -> String.join("", parts));
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void keepsLinksAndPermissions() throws IOException {
    Path file = Files.writeString(root.resolve("a.cql"), "bad");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
    Path hard = Files.createLink(root.resolve("b.cql"), file);
    Path symbolic = Files.createSymbolicLink(root.resolve("0.cql"), file);
    Fixer.Result result = fix("bad", "very good");
    assertThat(result.fixed()).isEqualTo(1);
    assertThat(result.failures()).isEmpty();
    assertThat(hard).hasContent("very good");
    assertThat(symbolic).isSymbolicLink().hasContent("very good");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rwxr-----");
  }

  @Test
  void aFixThatOverlapsAnotherWaitsAndASecondRunChangesNothing() throws IOException {
    Path file = Files.writeString(root.resolve("a.cql"), "f(x)");
    assertThat(fix("f(x)", "g(x)", "x", "y").fixed()).isEqualTo(2);
    assertThat(fix("f(x)", "g(x)", "x", "y").fixed()).isZero();
    assertThat(file).hasContent("g(y)");
  }

  @Test
  void stopsWhenFixesUndoEachOther() throws IOException {
    Files.writeString(root.resolve("a.cql"), "x");
    assertThat(fix("x", "y", "y", "x").failures())
        .containsExactly("a.cql: cannot be fixed: its fixes do not come to an end");
  }

  @Test
  void leavesAFileThatHasChangedSinceTheScan() throws IOException {
    Path file = Files.writeString(root.resolve("a.cql"), "edited meanwhile");
    Finding outdated = fixable(SAFE, new Edit(at(new SourceFile("a.cql", "bad"), "bad"), "good"));
    Fixer.Result result = new Fixer(root, SAFE).fix(() -> resultOf(outdated));
    assertThat(result.fixed()).isZero();
    assertThat(file).hasContent("edited meanwhile");
  }

  @Test
  void beginsNoFixThatItCannotFinish() throws IOException {
    Path file = Files.writeString(root.resolve("a.cql"), "bad");
    Finding finding =
        fixable(
            SAFE,
            new Edit(at(new SourceFile("a.cql", "bad"), "bad"), "good"),
            new Edit(at(new SourceFile("gone.cql", "bad"), "bad"), "good"));
    assertThat(new Fixer(root, SAFE).fix(() -> resultOf(finding)).failures())
        .containsExactly("gone.cql: cannot be fixed: it is not writable");
    assertThat(file).hasContent("bad");
  }

  @Test
  void takesUnsafeFixesOnlyWhenAsked() {
    SourceFile file = new SourceFile("a.cql", "a b");
    List<Finding> findings =
        List.of(
            fixable(SAFE, new Edit(at(file, "a"), "A")),
            fixable(UNSAFE, new Edit(at(file, "b"), "B")));
    assertThat(fixedText(Fixer.preview(findings, SAFE).getFirst())).isEqualTo("A b");
    assertThat(fixedText(Fixer.preview(findings, UNSAFE).getFirst())).isEqualTo("A B");
  }

  @Test
  void makesASharedEditOnceAndLeavesACollidingFixOutWhole() {
    SourceFile file = new SourceFile("a.cql", "a b c");
    Edit shared = new Edit(file.span(0, 0), "import ");
    List<Finding> findings =
        List.of(
            fixable(SAFE, shared, new Edit(at(file, "b"), "B")),
            fixable(SAFE, new Edit(file.span(0, 0), "other "), new Edit(at(file, "c"), "?")),
            fixable(SAFE, shared, new Edit(at(file, "c"), "C")));
    assertThat(fixedText(Fixer.preview(findings, SAFE).getFirst())).isEqualTo("import a B C");
  }
}
