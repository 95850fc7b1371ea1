package dev.cqlvet.cli;

import dev.cqlvet.analysis.settings.Choices;
import dev.cqlvet.report.Document;
import dev.cqlvet.report.text.Palette;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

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

  /** Empty for standard output. */
  Optional<Path> file() {
    return file.value();
  }

  void write(Terminal terminal, Content content) {
    Palette palette =
        switch (colour.value().orElse(Colour.AUTO)) {
          case AUTO -> file.isGiven() ? Palette.PLAIN : terminal.palette();
          case ALWAYS -> Palette.COLOUR;
          case NEVER -> Palette.PLAIN;
        };
    Document report = out -> content.write(palette, out);
    file().ifPresentOrElse(report::saveAs, () -> terminal.print(report));
  }
}
