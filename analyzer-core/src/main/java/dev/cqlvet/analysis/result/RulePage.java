package dev.cqlvet.analysis.result;

/**
 * The manual page of a rule. It opens with the rule's id as a title and a summary of one sentence.
 * The first section, "What goes wrong", opens with a paragraph that can stand alone.
 *
 * @param markdown the whole page
 */
public record RulePage(String markdown) {
  private static final int SUMMARY = 1;
  private static final int DESCRIPTION = 3;

  /** The sentence under the title, as Markdown on one line. */
  public String summary() {
    return paragraph(SUMMARY);
  }

  /** The first paragraph of "What goes wrong", as Markdown on one line. */
  public String description() {
    return paragraph(DESCRIPTION);
  }

  private String paragraph(int index) {
    return markdown.split("\n\n", index + 2)[index].strip().replace('\n', ' ');
  }
}
