package dev.cqlvet.cli;

import dev.cqlvet.analysis.settings.Choices;
import java.util.List;
import java.util.Locale;

/** The forms of a command's output that is not a report of findings. */
enum ListingFormat {
  TEXT,
  JSON;

  static Argument<ListingFormat> option(Syntax syntax) {
    return syntax.choice(
        "--format",
        "FORMAT",
        "The output's form.",
        Choices.of("format", List.of(values()), form -> form.name().toLowerCase(Locale.ROOT)));
  }
}
