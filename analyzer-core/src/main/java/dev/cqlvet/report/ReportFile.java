package dev.cqlvet.report;

import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.settings.Choices;
import dev.cqlvet.analysis.settings.SettingsException;
import dev.cqlvet.report.text.Palette;
import java.nio.file.Path;
import java.util.List;

/**
 * A report that goes to a file.
 *
 * @param format its form
 * @param file an absolute path
 */
public record ReportFile(Format format, Path file) {
  public static Choices<Format> formats() {
    return Choices.of("format", List.of(Format.values()), Format::toString);
  }

  /**
   * Reads {@code FORMAT:FILE}, as every front end takes it.
   *
   * @throws SettingsException if the text has another form
   */
  public static ReportFile parse(String text, Path directory) {
    int colon = text.indexOf(':');
    if (colon < 1 || colon == text.length() - 1) {
      throw new SettingsException("`" + text + "` is not FORMAT:FILE, such as sarif:cqlvet.sarif");
    }
    return new ReportFile(
        formats().named(text.substring(0, colon)), directory.resolve(text.substring(colon + 1)));
  }

  /**
   * Writes the report.
   *
   * @throws ReportException if that fails
   */
  public void write(ScanResult result) {
    Document report = out -> format.write(result, Palette.PLAIN, out);
    report.saveAs(file);
  }
}
