package dev.cqlvet.report.json;

import dev.cqlvet.analysis.baseline.Fingerprint;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.source.Span;
import java.io.IOException;
import java.io.Writer;

/** A Code Quality report, which GitLab shows in merge requests. */
public final class GitlabReport {
  private GitlabReport() {}

  public static void write(ScanResult result, Writer out) throws IOException {
    JsonObject.write(Fingerprint.identify(result.findings(), GitlabReport::issue), out);
  }

  private static JsonObject issue(Finding finding, String fingerprint) {
    Span span = finding.primary().span();
    JsonObject lines = new JsonObject().with("begin", span.line()).with("end", span.to().line());
    return new JsonObject()
        .with("description", finding.message())
        .with("check_name", finding.rule().id())
        .with("fingerprint", fingerprint)
        .with("severity", severity(finding))
        .with("location", new JsonObject().with("path", span.file().path()).with("lines", lines));
  }

  private static String severity(Finding finding) {
    return switch (finding.level()) {
      case ERROR -> "critical";
      case WARNING -> "major";
      case NOTE -> "info";
    };
  }
}
