package dev.cqlvet.report.text;

import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.RuleInfo;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** The rules, one on each line, with the default level and the summary of each. */
public final class RuleList {
  private RuleList() {}

  public static void write(List<? extends RuleInfo> rules, Palette palette, Writer out)
      throws IOException {
    int idWidth = rules.stream().mapToInt(rule -> rule.id().length()).max().orElse(0);
    int levelWidth = Level.WARNING.toString().length();
    for (RuleInfo rule : rules) {
      String id = palette.paint(Style.STRONG, Width.padded(rule.id(), idWidth));
      String level = Width.padded(rule.level().toString(), levelWidth);
      out.write(id + "  " + palette.paint(Style.of(rule.level()), level));
      out.write("  " + palette.prose(rule.page().summary()) + "\n");
    }
  }
}
