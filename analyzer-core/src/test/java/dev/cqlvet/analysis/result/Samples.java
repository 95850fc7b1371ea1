package dev.cqlvet.analysis.result;

import dev.cqlvet.analysis.fix.FileChange;
import dev.cqlvet.analysis.result.Demonstration.Confirmed;
import dev.cqlvet.analysis.result.ListedStatement.Status;
import dev.cqlvet.analysis.result.Outcome.Cell;
import dev.cqlvet.analysis.result.Outcome.Row;
import dev.cqlvet.analysis.result.Outcome.Rows;
import dev.cqlvet.analysis.result.Trial.Step;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Results that are made up, for testing what consumes them apart from the rules. */
public final class Samples {
  public static final RuleInfo TTL_DROPPED = rule("ttl-dropped", Level.WARNING);
  public static final RuleInfo SYNTAX_ERROR = rule("syntax-error", Level.ERROR);
  public static final RuleInfo UNUSED = rule("unused-suppression", Level.NOTE);
  public static final List<RuleInfo> RULES = List.of(SYNTAX_ERROR, TTL_DROPPED, UNUSED);
  public static final ScanResult.Counts ONE_FILE = new ScanResult.Counts(1, 0, List.of(), 0, 0, 0);

  private static final SourceFile STORE =
      new SourceFile(
          "src/main/java/shop/Sessions.java",
          """
          class Sessions {
            void open() {
              session.execute("INSERT INTO sessions (id, auth) VALUES (?, ?) USING TTL 3600");
            }

            void rotate() {
              session.execute("UPDATE sessions SET auth = ? WHERE id = ?");
            }
          }
          """);
  private static final SourceFile SEED =
      new SourceFile("données/first seed.cql", "SELECT * FORM sessions;\n");

  private record Rule(String id, Level level, RulePage page) implements RuleInfo {}

  private Samples() {}

  public static RuleInfo rule(String id, Level level) {
    String page = "# %s\n\nAbout `%s`.\n\n## What goes wrong\n\nData is\nlost.\n".formatted(id, id);
    return rule(id, level, page);
  }

  public static RuleInfo rule(String id, Level level, String page) {
    return new Rule(id, level, new RulePage(page));
  }

  /** The first place where some text stands. */
  public static Span at(SourceFile file, String text) {
    return every(file, text).getFirst();
  }

  public static List<Span> every(SourceFile file, String text) {
    List<Span> spans = new ArrayList<>();
    for (int at = file.text().indexOf(text); at >= 0; at = file.text().indexOf(text, at + 1)) {
      spans.add(file.span(at, at + text.length()));
    }
    return spans;
  }

  public static Finding finding(Span span, Span... related) {
    return finding(span, "it goes wrong", related);
  }

  public static Finding finding(Span span, String message, Span... related) {
    return new Finding(
        TTL_DROPPED,
        Level.WARNING,
        message,
        new Label(span, "here"),
        List.of(related).stream().map(other -> new Label(other, "and here")).toList(),
        "mend it",
        Optional.empty(),
        Optional.empty());
  }

  public static Finding fixable(Fix.Safety safety, Fix.Edit... edits) {
    return new Finding(
        TTL_DROPPED,
        Level.WARNING,
        "it goes wrong",
        new Label(edits[0].span(), ""),
        List.of(),
        "mend it",
        Optional.of(new Fix("mend", safety, List.of(edits))),
        Optional.empty());
  }

  public static ScanResult resultOf(Finding... findings) {
    return new ScanResult(RULES, List.of(findings), List.of(), "", ONE_FILE, List.of());
  }

  /** A result that has one of everything. */
  public static ScanResult full() {
    return new ScanResult(
        RULES,
        List.of(syntaxError(), ttlDropped()),
        List.of(
            statement("INSERT INTO sessions (id, auth) VALUES (?, ?) USING TTL 3600"),
            statement("UPDATE sessions SET auth = ? WHERE id = ?"),
            new ListedStatement(
                at(STORE, "rotate"),
                Optional.empty(),
                Optional.empty(),
                Status.UNKNOWN,
                Optional.of("`query()` is not in the project"),
                List.of())),
        "",
        new ScanResult.Counts(214, 2, List.of(Level.NOTE, Level.NOTE), 3, 4, 1),
        List.of(new Problem(Problem.Kind.UNREADABLE, "old/dump.cql", "permission denied")));
  }

  /** A result in which every text that can come from a scanned file is the given one. */
  public static ScanResult quoting(String text) {
    SourceFile file = new SourceFile("a" + text + ".cql", text);
    Span span = file.span(0, text.length());
    Rows rows = new Rows(List.of(new Row(List.of(new Cell(text, text, OptionalInt.empty())))));
    List<Step> steps = List.of(new Step(text, text, span, rows), new Step(text, text, span, rows));
    Finding finding =
        new Finding(
            TTL_DROPPED,
            Level.WARNING,
            text + " `" + text + "`",
            new Label(span, text),
            List.of(new Label(span, text)),
            text,
            Optional.of(new Fix(text, Fix.Safety.SAFE, List.of(new Fix.Edit(span, text + text)))),
            Optional.of(
                new Confirmed(
                    new Trial(steps, new Outcome.Refused(text), text),
                    Optional.of(new Trial(steps, rows, text)),
                    List.of(text))));
    Optional<String> given = Optional.of(text);
    return new ScanResult(
        RULES,
        List.of(finding),
        List.of(new ListedStatement(span, given, given, Status.PARTIAL, given, List.of(span))),
        text,
        ONE_FILE,
        List.of(new Problem(Problem.Kind.UNREADABLE, file.path(), text)));
  }

  private static ListedStatement statement(String cql) {
    Span span = at(STORE, cql);
    return new ListedStatement(
        span,
        Optional.of(cql),
        Optional.of("sessions"),
        Status.FULL,
        Optional.empty(),
        List.of(span));
  }

  private static Finding syntaxError() {
    return new Finding(
        SYNTAX_ERROR,
        Level.ERROR,
        "expected `FROM`, found `FORM`",
        new Label(at(SEED, "FORM"), ""),
        List.of(),
        "write `FROM`",
        Optional.empty(),
        Optional.of(new Demonstration.NotRun("it does not parse")));
  }

  private static Finding ttlDropped() {
    Span update = at(STORE, "UPDATE sessions SET auth = ? WHERE id = ?");
    Span insert = at(STORE, "USING TTL 3600");
    OptionalInt hour = OptionalInt.of(3600);
    OptionalInt never = OptionalInt.empty();
    Rows none = new Rows(List.of());
    Rows left = row("'b'", never, "null", never);
    Step first =
        new Step(
            "INSERT INTO sessions (id, auth, user_id) VALUES (1, 'a', 7) USING TTL 3600;",
            "",
            insert,
            row("'a'", hour, "7", hour));
    String select = "SELECT * FROM sessions WHERE id = 1;";
    List<Step> asWritten =
        List.of(
            first,
            new Step(
                "UPDATE sessions SET auth = 'b' WHERE id = 1;",
                "",
                update,
                row("'b'", never, "7", hour)),
            new Step("-- @advance 3601s", "the TTL passes", update, left),
            new Step(select, "", update, left));
    List<Step> fixed =
        List.of(
            first,
            new Step(
                "UPDATE sessions USING TTL 3600 SET auth = 'b' WHERE id = 1;",
                "",
                update,
                row("'b'", hour, "7", hour)),
            new Step("-- @advance 3601s", "the TTL passes", update, none),
            new Step(select, "", update, none));
    Fix.Edit edit = new Fix.Edit(at(STORE, "SET"), "USING TTL 3600 SET");
    return new Finding(
        TTL_DROPPED,
        Level.WARNING,
        "this UPDATE makes `auth` permanent in a row that expires",
        new Label(update, "no USING TTL"),
        List.of(new Label(insert, "the row is written with a TTL of 3600 s here")),
        "add `USING TTL ?` with the row's remaining TTL",
        Optional.of(new Fix("add `USING TTL 3600`", Fix.Safety.UNSAFE, List.of(edit))),
        Optional.of(
            new Confirmed(
                new Trial(asWritten, left, "-- as written\n"),
                Optional.of(new Trial(fixed, none, "-- fixed\n")),
                List.of("the table `sessions` is inferred from the statements"))));
  }

  private static Rows row(String auth, OptionalInt authTtl, String user, OptionalInt userTtl) {
    Cell id = new Cell("id", "1", OptionalInt.empty());
    return new Rows(
        List.of(
            new Row(
                List.of(id, new Cell("auth", auth, authTtl), new Cell("user_id", user, userTtl)))));
  }

  /** The text of a file with its edits made. */
  public static String fixedText(FileChange change) {
    StringBuilder text = new StringBuilder(change.file().text());
    for (Fix.Edit edit : change.edits().reversed()) {
      text.replace(edit.span().start(), edit.span().end(), edit.replacement());
    }
    return text.toString();
  }
}
