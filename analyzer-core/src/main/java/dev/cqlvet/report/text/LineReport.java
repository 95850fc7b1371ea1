package dev.cqlvet.report.text;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.ScanResult;
import java.io.IOException;
import java.io.Writer;

/**
 * One line for each finding, in the form that editors and grep-minded scripts know from compilers.
 */
public final class LineReport {
  private LineReport() {}

  public static void write(ScanResult result, Palette palette, Writer out) throws IOException {
    for (Finding finding : result.findings()) {
      out.write(palette.paint(Style.STRONG, finding.primary().span() + ":") + " ");
      out.write(FindingText.tag(finding, palette) + ": " + palette.prose(finding.message()) + "\n");
    }
  }
}
