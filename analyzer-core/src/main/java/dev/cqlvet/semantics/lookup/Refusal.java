package dev.cqlvet.semantics.lookup;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.schema.TableOptions;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Spelling;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.Collectors;

/** Ends the check of a statement that the server would refuse. */
public class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MAX_LISTED = 12;

  private final transient Verdict.Rejected verdict;

  public Refusal(Verdict.Kind kind, Range range, String message, String help) {
    super(message, null, false, false);
    this.verdict = new Verdict.Rejected(kind, oneLine(message), oneLine(help), range);
  }

  public static Refusal invalid(Range range, String message, String help) {
    return new Refusal(Verdict.Kind.INVALID, range, message, help);
  }

  /** For a name that is none of the known ones; the help offers the nearest, or a short list. */
  public static Refusal unknown(Name name, String message, Collection<String> known) {
    String listed =
        known.isEmpty() || known.size() > MAX_LISTED
            ? "check its spelling, and that it is created before it is used"
            : "choose from " + names(known);
    return new Refusal(
        Verdict.Kind.UNKNOWN_NAME,
        name.range(),
        message,
        suggestion(name.value(), known).orElse(listed));
  }

  public static Refusal exists(Name name, String what) {
    return new Refusal(
        Verdict.Kind.ALREADY_EXISTS,
        name.range(),
        what + " " + name(name) + " already exists",
        "add IF NOT EXISTS, or choose another name");
  }

  public static Refusal ttlTooLarge(Range range) {
    return new Refusal(
        Verdict.Kind.TTL_TOO_LARGE,
        range,
        "this TTL is over the limit of " + TableOptions.MAX_TTL + " seconds, which is 20 years",
        "a TTL is in seconds; for data that stays, give 0");
  }

  /** A question that offers a known name, if one is near the typed one. */
  public static Optional<String> suggestion(String typed, Collection<String> known) {
    int reach = Math.max(1, typed.length() / 3);
    return known.stream()
        .filter(typed::equalsIgnoreCase)
        .findFirst()
        .or(() ->
            Spelling.nearest(typed, known)
                .filter(near ->
                    Spelling.distance(typed, near) <= Math.min(reach + 1, typed.length() - 1)))
        .map(near -> "did you mean " + name(near) + "?");
  }

  /** A stored name as messages show it. */
  public static String name(String name) {
    return "`" + Words.quote(name) + "`";
  }

  public static String name(Name name) {
    return name(name.value());
  }

  public static String name(Column column) {
    return name(column.name());
  }

  public static String name(Table table) {
    return name(table.name());
  }

  public static String names(Collection<String> names) {
    return names.stream().map(Refusal::name).collect(Collectors.joining(", "));
  }

  public static String columns(Collection<Column> columns) {
    return names(columns.stream().map(Column::name).toList());
  }

  public Verdict.Rejected verdict() {
    return verdict;
  }

  private static String oneLine(String text) {
    return text.replace(MappedText.HOLE, '…').replace('\n', ' ').replace('\r', ' ');
  }
}
