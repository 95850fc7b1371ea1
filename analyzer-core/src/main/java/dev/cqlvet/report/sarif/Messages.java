package dev.cqlvet.report.sarif;

import static java.util.stream.Collectors.joining;

import de.jcup.sarif_2_1_0.model.Message;
import dev.cqlvet.report.text.Printable;
import java.util.List;

/** SARIF messages in which text from scanned files stays text. */
final class Messages {
  /** IntelliJ and GitHub cut longer texts off. */
  static final int LONGEST = 1024;

  private Messages() {}

  static Message of(String line) {
    return of(List.of(line));
  }

  static Message of(List<String> lines) {
    // Readers take "[text](target)" for a link. Other brackets, as in l[0], are left as they are,
    // since a reader that shows plain text would show the escapes too.
    String text = lines.stream().map(Printable::line).collect(joining("\n")).replace("](", "] (");
    Message message = new Message();
    message.setText(Printable.clipped(text, LONGEST));
    return message;
  }
}
