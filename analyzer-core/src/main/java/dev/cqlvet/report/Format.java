package dev.cqlvet.report;

import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.report.html.HtmlReport;
import dev.cqlvet.report.json.GitlabReport;
import dev.cqlvet.report.json.JsonReport;
import dev.cqlvet.report.sarif.SarifReport;
import dev.cqlvet.report.text.LineReport;
import dev.cqlvet.report.text.Palette;
import dev.cqlvet.report.text.TextReport;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;

/** The forms in which the result of a scan can be written. */
public enum Format {
  /** Each finding with its code, demonstration and remedy, then a summary. */
  TEXT,
  /** One line for each finding, as compilers write it. */
  LINE,
  /** Everything, for scripts. */
  JSON,
  /** For IDEs and code scanning. */
  SARIF,
  /** Annotations for GitHub Actions. */
  GITHUB,
  /** A GitLab Code Quality report. */
  GITLAB,
  /** One page with a timeline of each demonstration. */
  HTML;

  /**
   * Writes a report, and leaves the writer open.
   *
   * @param palette used by the formats that are meant for a terminal
   */
  public void write(ScanResult result, Palette palette, Writer out) throws IOException {
    switch (this) {
      case TEXT -> TextReport.write(result, palette, out);
      case LINE -> LineReport.write(result, palette, out);
      case JSON -> JsonReport.write(result, out);
      case SARIF -> SarifReport.write(result, ToolVersion.current(), out);
      case GITHUB -> GithubReport.write(result, out);
      case GITLAB -> GitlabReport.write(result, out);
      case HTML -> HtmlReport.write(result, out);
    }
  }

  /** The name as users write it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
