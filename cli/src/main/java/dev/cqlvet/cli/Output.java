package dev.cqlvet.cli;

import dev.cqlvet.analysis.settings.Choices;
import dev.cqlvet.report.ReportFile;
import dev.cqlvet.report.text.Palette;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Where a command's report goes, and whether it is in colour. */
final class Output {
  /** A report. */
  interface Content {
    void write(Palette palette, Writer out) throws IOException;
  }

  private enum Colour {
    AUTO,
    ALWAYS,
    NEVER
  }

  private final Argument<Path> file;
  private final Argument<Colour> colour;

  Output(Syntax syntax) {
    file = syntax.path("--output", "FILE", "Write to this file instead of standard output.");
    colour =
        syntax.choice(
            "--color",
            "WHEN",
            "When to use colour.",
            Choices.of(
                "choice", List.of(Colour.values()), when -> when.name().toLowerCase(Locale.ROOT)));
  }

  boolean isFile() {
    return file.isGiven();
  }

  void write(Terminal terminal, Content content) {
    Palette palette =
        switch (colour.value().orElse(Colour.AUTO)) {
          case AUTO -> isFile() ? Palette.PLAIN : terminal.palette();
          case ALWAYS -> Palette.COLOUR;
          case NEVER -> Palette.PLAIN;
        };
    if (!isFile()) {
      terminal.print(out -> content.write(palette, out));
      return;
    }
    Path path = file.value().orElseThrow();
    try (Writer out = ReportFile.open(path)) {
      content.write(palette, out);
    } catch (IOException e) {
      throw CommandException.ofWriting(path, e);
    }
  }
}
