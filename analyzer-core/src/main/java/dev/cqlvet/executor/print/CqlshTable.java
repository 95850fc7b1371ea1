package dev.cqlvet.executor.print;

import dev.cqlvet.executor.result.Datum;
import dev.cqlvet.executor.result.Outcome.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Lays out rows as cqlsh does: names to the left, values to the right. */
public final class CqlshTable {
  private CqlshTable() {}

  /** The heading, a rule and the rows, each on a line. */
  public static String of(Rows result) {
    List<List<String>> rows =
        result.rows().stream().map(row -> row.stream().map(Datum::text).toList()).toList();
    int[] widths = result.columns().stream().mapToInt(CqlshTable::width).toArray();
    for (List<String> row : rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], width(row.get(i))));
    }
    StringJoiner heading = new StringJoiner(" | ", " ", "");
    StringJoiner rule = new StringJoiner("-+-", "-", "-\n");
    for (int i = 0; i < widths.length; i++) {
      String name = result.columns().get(i);
      heading.add(name + " ".repeat(widths[i] - width(name)));
      rule.add("-".repeat(widths[i]));
    }
    StringBuilder table = new StringBuilder(heading.toString().stripTrailing() + "\n" + rule);
    rows.forEach(row -> table.append(line(row, widths)));
    return table.toString();
  }

  private static String line(List<String> row, int[] widths) {
    StringJoiner line = new StringJoiner(" | ", " ", "\n");
    for (int i = 0; i < widths.length; i++) {
      line.add(" ".repeat(widths[i] - width(row.get(i))) + row.get(i));
    }
    return line.toString();
  }

  /** The columns that a terminal gives it: none to an accent, two to an East Asian character. */
  private static int width(String text) {
    return text.codePoints()
        .map(c -> Character.getType(c) == Character.NON_SPACING_MARK ? 0 : isWide(c) ? 2 : 1)
        .sum();
  }

  private static boolean isWide(int c) {
    return (c >= 0x1100 && c <= 0x115f)
        || (c >= 0x2e80 && c <= 0xa4cf)
        || (c >= 0xac00 && c <= 0xd7a3)
        || (c >= 0xff01 && c <= 0xff60)
        || Character.isIdeographic(c);
  }
}
