package dev.cqlvet.rules;

import dev.cqlvet.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The small projects that the rules are tested on. */
public final class Fixtures {
  private static final Path TESTDATA = Path.of("..", "testdata");

  /** A project, and the rule that it is about. */
  public record Fixture(String rule, Example example) {
    @Override
    public String toString() {
      return rule + ": " + example.title();
    }
  }

  private Fixtures() {}

  /** The examples on the rules' pages. */
  public static List<Fixture> pages() {
    return Catalogue.rules().stream()
        .flatMap(rule -> in(rule.id(), rule.page().markdown()))
        .toList();
  }

  /** The further examples in {@code testdata/rules/RULE.md}. */
  public static List<Fixture> clauses() {
    return list(TESTDATA.resolve("rules")).stream()
        .flatMap(file -> in(name(file).replace(".md", ""), read(file)))
        .toList();
  }

  /** The projects in {@code testdata/cases/RULE/NAME}. */
  public static List<Fixture> cases() {
    return list(TESTDATA.resolve("cases")).stream()
        .flatMap(
            rule -> list(rule).stream().map(folder -> new Fixture(name(rule), project(folder))))
        .toList();
  }

  public static List<Fixture> all() {
    return Stream.of(pages(), clauses(), cases()).flatMap(List::stream).toList();
  }

  private static Stream<Fixture> in(String rule, String markdown) {
    return Examples.in(markdown).stream().map(example -> new Fixture(rule, example));
  }

  private static Example project(Path folder) {
    List<SourceFile> files =
        filesUnder(folder)
            .map(file ->
                new SourceFile(folder.relativize(file).toString().replace('\\', '/'), read(file)))
            .toList();
    return new Example("Cases", name(folder), files);
  }

  private static Stream<Path> filesUnder(Path path) {
    return Files.isDirectory(path)
        ? list(path).stream().flatMap(Fixtures::filesUnder)
        : Stream.of(path);
  }

  private static String name(Path path) {
    return path.getFileName().toString();
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
