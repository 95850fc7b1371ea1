package dev.cqlvet.report.text;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.ScanResult;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** The default report: each finding in full, then the summary. */
public final class TextReport {
  private TextReport() {}

  public static void write(ScanResult result, Palette palette, Writer out) throws IOException {
    for (Finding finding : result.findings()) {
      out.write(FindingText.of(finding, palette) + "\n");
    }
    List<String> summary = Summary.lines(result, FrontEnd.COMMAND_LINE);
    out.write(palette.paint(Style.STRONG, summary.getFirst()) + "\n");
    for (String line : summary.subList(1, summary.size())) {
      out.write(palette.prose(line) + "\n");
    }
  }
}
