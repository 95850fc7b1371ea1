package dev.cqlvet.report.text;

/** Whether text for a terminal is coloured. */
public enum Palette {
  PLAIN,
  COLOUR;

  /** One line of any text, made harmless and given a style. */
  String paint(Style style, String text) {
    return wrap(style, Printable.line(text));
  }

  /** A message whose names stand in backticks, which are picked out. */
  String prose(String text) {
    StringBuilder painted = new StringBuilder();
    String[] parts = text.split("`", -1);
    for (int i = 0; i < parts.length; i++) {
      if (i % 2 == 0) {
        painted.append(Printable.line(parts[i]));
      } else {
        painted.append(paint(Style.CODE, "`" + parts[i] + (i + 1 < parts.length ? "`" : "")));
      }
    }
    return painted.toString();
  }

  /** Gives a style to text that is already harmless. */
  String wrap(Style style, String printable) {
    return this == PLAIN || printable.isEmpty()
        ? printable
        : "\033[" + style.parameters() + "m" + printable + "\033[0m";
  }
}
