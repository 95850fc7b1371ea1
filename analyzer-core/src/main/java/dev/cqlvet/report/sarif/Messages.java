package dev.cqlvet.report.sarif;

import static java.util.stream.Collectors.joining;

import de.jcup.sarif_2_1_0.model.Message;
import dev.cqlvet.report.text.Printable;
import java.util.List;
import java.util.regex.Pattern;

/** SARIF messages in which text from scanned files stays text. */
final class Messages {
  /** IntelliJ and GitHub cut longer texts off. */
  static final int LONGEST = 1024;

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d+)}");

  private Messages() {}

  static Message of(String line) {
    return of(List.of(line));
  }

  static Message of(List<String> lines) {
    String text = lines.stream().map(Printable::line).map(Messages::inert).collect(joining("\n"));
    Message message = new Message();
    message.setText(Printable.clipped(text, LONGEST));
    return message;
  }

  /**
   * Readers take <code>[text](target)</code> for a link and <code>{0}</code> for a placeholder. A
   * space undoes both and is harmless in CQL, whereas VS Code would show the standard's escapes.
   */
  private static String inert(String text) {
    return PLACEHOLDER.matcher(text.replace("](", "] (")).replaceAll("{ $1 }");
  }
}
