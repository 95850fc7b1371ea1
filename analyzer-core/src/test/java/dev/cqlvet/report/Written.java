package dev.cqlvet.report;

import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.report.text.Palette;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Catches what a report writes. */
public interface Written {
  void to(Writer out) throws IOException;

  static String by(Written report) {
    StringWriter out = new StringWriter();
    try {
      report.to(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  static String as(Format format, ScanResult result) {
    return by(out -> format.write(result, Palette.PLAIN, out));
  }
}
