package dev.cqlvet.report.text;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.RuleInfo;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** A rule's page on a terminal, and the findings in its flagged example. */
public final class Explanation {
  private Explanation() {}

  /**
   * Writes the page, with the findings last, where the terminal leaves them in view.
   *
   * @param demonstrated what a scan of the page's flagged example found
   */
  public static void write(RuleInfo rule, List<Finding> demonstrated, Palette palette, Writer out)
      throws IOException {
    String level = "\n\nDefault level: " + rule.level() + ".\n\n## ";
    String page = rule.page().markdown().replaceFirst("\n\n## ", level);
    String findings = demonstrated.isEmpty() ? "" : "\n## The flagged example, scanned just now\n";
    out.write(new MarkdownText(palette).render(page + findings));
    for (Finding finding : demonstrated) {
      out.write("\n" + FindingText.of(finding, palette));
    }
  }
}
