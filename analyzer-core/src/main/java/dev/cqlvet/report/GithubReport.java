package dev.cqlvet.report;

import static java.util.stream.Collectors.joining;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.report.text.Printable;
import dev.cqlvet.report.text.Wording;
import dev.cqlvet.source.Position;
import dev.cqlvet.source.Span;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Workflow commands, which GitHub Actions shows as annotations on a pull request. */
final class GithubReport {
  private GithubReport() {}

  static void write(ScanResult result, Writer out) throws IOException {
    for (Finding finding : result.findings()) {
      out.write("::" + command(finding) + " " + properties(finding) + "::" + body(finding) + "\n");
    }
  }

  private static String command(Finding finding) {
    return switch (finding.level()) {
      case ERROR -> "error";
      case WARNING -> "warning";
      case NOTE -> "notice";
    };
  }

  private static String properties(Finding finding) {
    Span span = finding.primary().span();
    Position from = span.from();
    Position to = span.to();
    // GitHub takes columns only for an annotation on one line.
    String columns =
        from.line() == to.line() ? ",col=" + from.column() + ",endColumn=" + to.column() : "";
    return "title=%s,file=%s,line=%s,endLine=%s%s"
        .formatted(
            property("cqlvet " + finding.rule().id()),
            property(span.file().path()),
            from.line(),
            to.line(),
            columns);
  }

  /** The job's log shows the body alone, so the body names the place too. */
  private static String body(Finding finding) {
    List<String> lines = new ArrayList<>();
    lines.add(finding.primary().span() + ": " + finding.message());
    for (Label related : finding.related()) {
      lines.add(related.span() + ": " + related.text());
    }
    lines.addAll(Wording.proof(finding));
    lines.add(Wording.help(finding));
    return lines.stream().map(GithubReport::data).collect(joining("%0A"));
  }

  private static String data(String text) {
    return Printable.line(text).replace("%", "%25");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
