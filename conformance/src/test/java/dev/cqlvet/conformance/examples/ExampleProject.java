package dev.cqlvet.conformance.examples;

import dev.cqlvet.analysis.Analyzer;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.rules.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A project of {@code testdata/examples}. */
record ExampleProject(Path directory) {
  private static final Path ROOT = Path.of("../testdata/examples");

  static ExampleProject named(String name) {
    return new ExampleProject(ROOT.resolve(name));
  }

  static List<ExampleProject> all() throws IOException {
    try (Stream<Path> entries = Files.list(ROOT)) {
      return entries.filter(Files::isDirectory).sorted().map(ExampleProject::new).toList();
    }
  }

  List<String> javaFiles() throws IOException {
    try (Stream<Path> files = Files.walk(directory.resolve("src"))) {
      return files.map(Path::toString).filter(file -> file.endsWith(".java")).toList();
    }
  }

  /** Scans it, with notes shown. */
  ScanResult scan() {
    return Analyzer.scan(Settings.builder(directory).everyFinding().build(), Catalogue.rules());
  }

  @Override
  public String toString() {
    return directory.getFileName().toString();
  }
}
