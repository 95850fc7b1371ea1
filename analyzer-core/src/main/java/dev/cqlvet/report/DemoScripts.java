package dev.cqlvet.report;

import dev.cqlvet.analysis.result.Demonstration.Confirmed;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.result.Trial;
import dev.cqlvet.source.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The demonstrations as scripts that run on {@code cqlvet run} and in cqlsh. */
public final class DemoScripts {
  private static final int LONGEST_FILE_NAME = 100;

  private DemoScripts() {}

  /** Writes {@code NAME.cql} and {@code NAME.fixed.cql} for each finding that was demonstrated. */
  public static void write(ScanResult result, Path directory) {
    try {
      Files.createDirectories(directory);
    } catch (IOException e) {
      throw new ReportException(directory, e);
    }
    Map<String, Integer> seen = new HashMap<>();
    for (Finding finding : result.findings()) {
      if (finding.demonstration().orElse(null) instanceof Confirmed proof) {
        String stem = stem(finding);
        // Windows and macOS take names that differ only in case for one file.
        int occurrence = seen.merge(stem.toLowerCase(Locale.ROOT), 1, Integer::sum);
        String name = occurrence == 1 ? stem : stem + "-" + occurrence;
        save(proof.asWritten(), directory.resolve(name + ".cql"));
        proof.fixed().ifPresent(fixed -> save(fixed, directory.resolve(name + ".fixed.cql")));
      }
    }
  }

  private static void save(Trial trial, Path file) {
    Document script = out -> out.write(trial.script());
    script.saveAs(file);
  }

  private static String stem(Finding finding) {
    Span span = finding.primary().span();
    String path = span.file().path();
    String file =
        path.substring(path.lastIndexOf('/') + 1)
            .replaceFirst("\\.\\w+$", "")
            .replaceAll("\\W", "_");
    String shortened = file.substring(0, Math.min(file.length(), LONGEST_FILE_NAME));
    return finding.rule().id() + "-" + shortened + "-" + span.line();
  }
}
