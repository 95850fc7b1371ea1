package dev.cqlvet.cql.script;

import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds where each statement of a script ends, in one pass. */
final class Splitter {
  private static final Set<String> SHELL_COMMANDS =
      Set.of(
          "capture",
          "clear",
          "cls",
          "consistency",
          "copy",
          "debug",
          "desc",
          "describe",
          "elapsed",
          "exit",
          "expand",
          "help",
          "history",
          "login",
          "paging",
          "quit",
          "serial",
          "show",
          "source",
          "tracing",
          "unicode");

  /**
   * The words that cannot continue a batch after a semicolon, and so show that its end is missing.
   */
  private static final Set<String> OUTSIDE_BATCHES =
      Set.of("alter", "begin", "create", "drop", "grant", "revoke", "truncate", "use");

  private static final Set<String> DATA_VERBS = Set.of("select", "insert", "update", "delete");

  private final SourceFile file;
  private final Map<String, String> variables;
  private final Cursor cursor;
  private final List<Script.Part> parts = new ArrayList<>();
  private int end;
  private boolean isTemplate;
  private boolean undoes;

  Splitter(SourceFile file, Map<String, String> variables) {
    this.file = file;
    this.variables = variables;
    this.cursor = new Cursor(file);
  }

  List<Script.Part> split() {
    while (!cursor.atEnd()) {
      cursor.takeComments().forEach(this::comment);
      if (cursor.is(";")) {
        cursor.advance();
      } else if (cursor.is("#")) {
        hashComment();
      } else {
        part();
      }
    }
    parts.addAll(cursor.takeComments());
    return List.copyOf(parts);
  }

  private void comment(Script.Comment comment) {
    parts.add(comment);
    undoes =
        Heading.of(comment)
            .filter(_ -> comment.span().start() >= end)
            .map(heading ->
                switch (heading) {
                  case FORWARD -> false;
                  case BACKWARD -> true;
                  case STEP -> undoes;
                })
            .orElse(undoes);
  }

  /**
   * CQL has no such comments, so they are an error; but they end with their lines, and hide no
   * statement.
   */
  private void hashComment() {
    int start = cursor.start();
    while (cursor.is("#")) {
      cursor.takeLine();
      step();
    }
    parts.add(new Script.Code(fill(start, "#"), file.span(start, end), undoes));
  }

  private void part() {
    int start = cursor.start();
    String first = cursor.lowerCase();
    boolean templateAction = cursor.isPlaceholder();
    step();
    if (SHELL_COMMANDS.contains(first)) {
      shellCommand(start, first);
      return;
    }
    if (first.equals("begin")) {
      block(cursor.is("transaction") ? "commit" : "apply");
    } else if (!(templateAction
        && (startsPart() || (cursor.isPlaceholder() && cursor.isFirstOnLine())))) {
      toSemicolon();
    }
    parts.add(new Script.Code(fill(start, first), file.span(start, end), undoes));
  }

  /**
   * A shell command needs no semicolon: it ends with its line. Only COPY may go on over several.
   */
  private void shellCommand(int start, String word) {
    boolean rowsFollow = false;
    while (!cursor.atEnd()
        && !cursor.is(";")
        && (!cursor.isFirstOnLine() || (word.equals("copy") && !startsPart()))) {
      rowsFollow |= cursor.is("stdin");
      step();
    }
    MappedText text = fill(start, word);
    Span span = file.span(start, end);
    // The server runs DESCRIBE; but old shells had forms of their own, such as DESC COLUMNFAMILIES.
    parts.add(
        word.startsWith("desc") && Cql.parse(text.text()) instanceof Parsed.Valid
            ? new Script.Code(text, span, undoes)
            : new Script.ShellCommand(span));
    if (rowsFollow) {
      cursor.skipPastLine("\\.");
    }
  }

  private boolean startsPart() {
    String word = cursor.lowerCase();
    return SHELL_COMMANDS.contains(word)
        || OUTSIDE_BATCHES.contains(word)
        || DATA_VERBS.contains(word);
  }

  private void block(String closing) {
    boolean afterSemicolon = false;
    while (!cursor.atEnd()
        && !cursor.is(closing)
        && !(afterSemicolon && OUTSIDE_BATCHES.contains(cursor.lowerCase()))) {
      afterSemicolon = cursor.is(";");
      step();
    }
    if (cursor.is(closing)) {
      toSemicolon();
    }
  }

  /** The tools that divide a file by headings need no semicolons. */
  private void toSemicolon() {
    while (!cursor.atEnd() && !cursor.is(";") && !(cursor.followsHeading() && startsPart())) {
      step();
    }
  }

  private void step() {
    end = cursor.end();
    cursor.advance();
  }

  /** What may as well be data is a placeholder in a definition, or once the file has shown one. */
  private List<Placeholder> placeholders(String verb) {
    List<Placeholder> met = cursor.takePlaceholders(end);
    if (met.isEmpty()) {
      return met;
    }
    isTemplate |=
        met.stream().anyMatch(each -> each.isSure() || variables.containsKey(each.name()));
    return isTemplate || verb.equals("create") || verb.equals("alter") ? met : List.of();
  }

  private MappedText fill(int start, String verb) {
    List<MappedText.Piece> pieces = new ArrayList<>();
    int from = start;
    for (Placeholder placeholder : placeholders(verb)) {
      if (from < placeholder.start()) {
        pieces.add(new MappedText.Verbatim(file.span(from, placeholder.start())));
      }
      Span span = file.span(placeholder.start(), placeholder.end());
      String value = variables.get(placeholder.name());
      pieces.add(
          value == null
              ? new MappedText.Hole(placeholder.name(), span)
              : new MappedText.Generated(value, span));
      from = placeholder.end();
    }
    if (from < end) {
      pieces.add(new MappedText.Verbatim(file.span(from, end)));
    }
    return new MappedText(pieces);
  }
}
