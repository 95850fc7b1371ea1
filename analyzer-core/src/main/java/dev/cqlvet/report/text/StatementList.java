package dev.cqlvet.report.text;

import dev.cqlvet.analysis.result.ListedStatement;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.source.Span;
import java.io.IOException;
import java.io.Writer;

/** What was recovered from a project, and why the rest was not. */
public final class StatementList {
  private static final int LONGEST_STATEMENT = 2000;

  private StatementList() {}

  public static void write(ScanResult result, Palette palette, Writer out) throws IOException {
    for (ListedStatement statement : result.statements()) {
      out.write(heading(statement, palette) + "\n");
      if (statement.cql().isPresent()) {
        String cql = Printable.collapsed(statement.cql().get());
        out.write("    " + Printable.clipped(cql, LONGEST_STATEMENT) + "\n");
      }
      if (statement.reason().isPresent()) {
        out.write("    why: " + palette.prose(statement.reason().get()) + "\n");
      }
      for (Span use : statement.uses()) {
        out.write("    " + palette.paint(Style.FAINT, "used at " + use) + "\n");
      }
    }
    out.write(result.statements().isEmpty() ? "" : "\n");
    out.write(palette.paint(Style.STRONG, Summary.understanding(result) + ".") + "\n");
  }

  private static String heading(ListedStatement statement, Palette palette) {
    Style style =
        switch (statement.status()) {
          case FULL -> Style.GOOD;
          case PARTIAL -> Style.WARNING;
          case UNKNOWN -> Style.ERROR;
        };
    return palette.paint(Style.STRONG, statement.written() + ":")
        + " "
        + palette.paint(style, statement.status().toString())
        + statement.table().map(table -> ", table " + Printable.line(table)).orElse("");
  }
}
