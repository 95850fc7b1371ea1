package dev.cqlvet.report.json;

import dev.cqlvet.analysis.baseline.Fingerprint;
import dev.cqlvet.analysis.result.Demonstration;
import dev.cqlvet.analysis.result.Demonstration.Confirmed;
import dev.cqlvet.analysis.result.Demonstration.NotRun;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.ListedStatement.Status;
import dev.cqlvet.analysis.result.Outcome;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.result.Trial;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.Span;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;

/** The whole result of a scan, for scripts. */
public final class JsonReport {
  private static final int VERSION = 1;

  private JsonReport() {}

  public static void write(ScanResult result, Writer out) throws IOException {
    JsonObject report =
        new JsonObject()
            .with("version", VERSION)
            .with("findings", Fingerprint.identify(result.findings(), JsonReport::finding))
            .with("problems", result.problems().stream().map(JsonReport::problem).toList())
            .with("summary", summary(result));
    JsonObject.write(report, out);
  }

  /** The figures of a scan. */
  public static JsonObject summary(ScanResult result) {
    JsonObject statements = new JsonObject();
    for (Status status : Status.values()) {
      statements.with(status.toString(), result.count(status));
    }
    ScanResult.Counts counts = result.counts();
    return new JsonObject()
        .with("files", counts.files())
        .with("statements", statements.with("withoutTable", counts.withoutTable()))
        .with("errors", result.count(Level.ERROR))
        .with("warnings", result.count(Level.WARNING))
        .with("notes", result.count(Level.NOTE))
        .with("belowLevel", counts.hidden().size())
        .with("suppressed", counts.suppressed())
        .with("baselined", counts.baselined())
        .with("staleBaselineEntries", counts.staleBaseline());
  }

  private static JsonObject finding(Finding finding, String fingerprint) {
    return new JsonObject()
        .with("rule", finding.rule().id())
        .with("level", finding.level())
        .with("message", finding.message())
        .with("location", label(finding.primary()))
        .with("related", finding.related().stream().map(JsonReport::label).toList())
        .with("help", finding.help())
        .with("fingerprint", fingerprint)
        .with("fix", finding.fix().map(JsonReport::fix))
        .with("demonstration", finding.demonstration().map(JsonReport::demonstration));
  }

  private static JsonObject label(Label label) {
    return span(label.span()).with("label", label.text());
  }

  private static JsonObject span(Span span) {
    return new JsonObject()
        .with("file", span.file().path())
        .with("line", span.from().line())
        .with("column", span.from().column())
        .with("endLine", span.to().line())
        .with("endColumn", span.to().column());
  }

  private static JsonObject fix(Fix fix) {
    List<JsonObject> edits =
        fix.edits().stream()
            .map(edit -> span(edit.span()).with("replacement", edit.replacement()))
            .toList();
    return new JsonObject()
        .with("title", fix.title())
        .with("safe", fix.safety() == Fix.Safety.SAFE)
        .with("edits", edits);
  }

  private static JsonObject demonstration(Demonstration demonstration) {
    return switch (demonstration) {
      case NotRun(String reason) ->
          new JsonObject().with("status", "not-run").with("reason", reason);
      case Confirmed confirmed ->
          new JsonObject()
              .with("status", "confirmed")
              .with("asWritten", trial(confirmed.asWritten()))
              .with("fixed", confirmed.fixed().map(JsonReport::trial))
              .with("caveats", confirmed.caveats());
    };
  }

  private static JsonObject trial(Trial trial) {
    JsonObject json = new JsonObject().with("script", trial.script());
    return switch (trial.outcome()) {
      case Outcome.Refused(String message) -> json.with("refused", message);
      case Outcome.Rows(List<Outcome.Row> rows) ->
          json.with("rows", rows.stream().map(JsonReport::row).toList());
    };
  }

  private static JsonObject row(Outcome.Row row) {
    JsonObject json = new JsonObject();
    row.cells().forEach(cell -> json.with(cell.column(), cell.value()));
    return json;
  }

  private static JsonObject problem(Problem problem) {
    return new JsonObject()
        .with("kind", problem.kind().name().toLowerCase(Locale.ROOT))
        .with("file", problem.path())
        .with("message", problem.message());
  }
}
