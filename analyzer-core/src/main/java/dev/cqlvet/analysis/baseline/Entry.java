package dev.cqlvet.analysis.baseline;

import static java.util.Objects.requireNonNullElse;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Passwords;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One accepted finding, which is one line of the file.
 *
 * @param path the file that has it
 * @param rule the rule's id
 * @param fingerprint what it is
 * @param context what stands before it
 * @param code the start of the code that it points at
 */
record Entry(String path, String rule, String fingerprint, String context, String code) {
  private static final Pattern LINE =
      Pattern.compile("([^\t]+)\t([a-z-]+)\t(\\p{XDigit}{16})\t(\\p{XDigit}{4})(?:\t([^\t]*))?");
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}]+");
  private static final int LONGEST_CODE = 100;

  static Entry of(Finding finding) {
    String code = BLANKS.matcher(Passwords.hide(finding.primary().span())).replaceAll(" ").strip();
    int shown = Math.min(code.codePointCount(0, code.length()), LONGEST_CODE);
    return new Entry(
        finding.primary().span().file().path(),
        finding.rule().id(),
        Fingerprint.of(finding),
        Fingerprint.context(finding),
        code.substring(0, code.offsetByCodePoints(0, shown)).strip());
  }

  static Optional<Entry> parse(String line) {
    Matcher fields = LINE.matcher(line);
    if (!fields.matches()) {
      return Optional.empty();
    }
    String path =
        fields
            .group(1)
            .replace("%09", "\t")
            .replace("%0A", "\n")
            .replace("%0D", "\r")
            .replace("%25", "%");
    String code = requireNonNullElse(fields.group(5), "");
    return Optional.of(new Entry(path, fields.group(2), fields.group(3), fields.group(4), code));
  }

  String line() {
    String escaped =
        path.replace("%", "%25").replace("\t", "%09").replace("\n", "%0A").replace("\r", "%0D");
    return String.join("\t", escaped, rule, fingerprint, context, code).stripTrailing();
  }
}
