package dev.cqlvet.report.text;

import dev.cqlvet.analysis.result.Level;

/** The roles of text on a terminal. Only the basic colours are used, so that themes apply. */
enum Style {
  ERROR("1;31"),
  WARNING("1;33"),
  NOTE("1;36"),
  STRONG("1"),
  FAINT("2"),
  MARGIN("1;34"),
  CODE("36"),
  BAD("31"),
  GOOD("32");

  private final String parameters;

  Style(String parameters) {
    this.parameters = parameters;
  }

  static Style of(Level level) {
    return switch (level) {
      case ERROR -> ERROR;
      case WARNING -> WARNING;
      case NOTE -> NOTE;
    };
  }

  /** The parameters of the terminal's "select graphic rendition" sequence. */
  String parameters() {
    return parameters;
  }
}
