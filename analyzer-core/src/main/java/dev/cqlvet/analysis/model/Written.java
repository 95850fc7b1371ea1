package dev.cqlvet.analysis.model;

import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Validator;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;

/** One statement at the place where it is written, however often it runs. Equal only to itself. */
public final class Written {
  /** The kinds of file that hold statements. */
  public enum Home {
    SCRIPT,
    MIGRATION,
    JAVA
  }

  /**
   * A statement's text, parsed.
   *
   * @param text with the place of each piece
   * @param origin where the text, chain or annotation starts
   * @param home what kind of file that is
   * @param parsed what the parser made of it
   */
  public record Source(MappedText text, Span origin, Home home, Parsed parsed) {
    public Optional<Statement> syntax() {
      return parsed instanceof Parsed.Valid valid
          ? Optional.of(valid.statement())
          : Optional.empty();
    }

    /**
     * Where a part of it is written. A part of several pieces is placed at the first that is the
     * statement's own, since a name's constant or a project's builder serves many statements.
     */
    public Span span(Range range) {
      int start = range.start();
      if (home == Home.JAVA
          && range.end() > start
          && !text.pieceAt(start).equals(text.pieceAt(range.end() - 1))) {
        while (start < range.end() && isBorrowed(text.pieceAt(start))) {
          start++;
        }
        boolean opensBorrowed =
            start > range.start() && text.text().substring(0, range.start()).isBlank();
        if (start == range.end() || opensBorrowed) {
          return origin;
        }
      }
      return text.span(start, range.end());
    }

    private boolean isBorrowed(MappedText.Piece piece) {
      return !origin.contains(piece.span())
          && (!piece.span().file().equals(origin.file())
              || (piece instanceof MappedText.Verbatim && !hasSeveralWords(piece)));
    }

    /** The tables that it reads, writes, creates or changes. */
    public List<QualifiedName> tables() {
      return syntax().map(Source::tablesIn).orElse(List.of());
    }

    private static List<QualifiedName> tablesIn(Statement statement) {
      return switch (statement) {
        case Modification write -> List.of(write.table());
        case Statement.Select select -> List.of(select.table());
        case Statement.Truncate truncate -> List.of(truncate.table());
        case Statement.Batch batch -> batch.members().stream().map(Modification::table).toList();
        case Definition.CreateTable create -> List.of(create.name());
        case Definition.AlterTable alter -> List.of(alter.name());
        case Definition.CreateIndex index -> List.of(index.table());
        case Definition.CreateView view -> List.of(view.base());
        case Definition.Drop drop when drop.kind() == Definition.Kind.TABLE -> List.of(drop.name());
        default -> List.of();
      };
    }
  }

  /** The verdict under one definition of the statement's table. */
  public record Reading(Scope scope, Verdict verdict) {}

  private final Source source;
  private final List<Reading> readings;
  private final Validator validator;

  /** Takes one or more readings, of which the first is the one that counts. */
  public Written(Source source, List<Reading> readings, Validator validator) {
    this.source = source;
    this.readings = List.copyOf(readings);
    this.validator = validator;
  }

  public Source source() {
    return source;
  }

  public MappedText text() {
    return source.text();
  }

  /** Where its text, chain or annotation starts. */
  public Span origin() {
    return source.origin();
  }

  public Span span(Range range) {
    return source.span(range);
  }

  /** It is a rejection only if every definition of the table gives one. */
  public Verdict verdict() {
    return readings.getFirst().verdict();
  }

  /** What the statement saw when it got its verdict. */
  public Scope scope() {
    return readings.getFirst().scope();
  }

  public Optional<Verdict.Rejected> rejection() {
    return verdict() instanceof Verdict.Rejected rejected
        ? Optional.of(rejected)
        : Optional.empty();
  }

  /** The statement under each definition that accepts it. An error must hold for all of them. */
  public List<Verdict.Accepted> alternatives() {
    return readings.stream()
        .map(Reading::verdict)
        .filter(Verdict.Accepted.class::isInstance)
        .map(Verdict.Accepted.class::cast)
        .toList();
  }

  /** The statement with blanks in place of one part, so that all its ranges stay as they are. */
  public Written without(Range part) {
    MappedText blanked = new TextEdit(part, " ".repeat(part.end() - part.start())).apply(text());
    Parsed parsed = Cql.parse(blanked.text());
    return new Written(
        new Source(blanked, origin(), source.home(), parsed),
        List.of(new Reading(scope(), validator.check(parsed, scope()))),
        validator);
  }

  /**
   * A change of the text as a fix, if the characters stand in the file as CQL. Applied migrations
   * are checksummed, so a fix of one is never safe.
   */
  public Optional<Fix> fix(String title, Fix.Safety safety, TextEdit edit) {
    String replacement =
        source.home() == Home.JAVA
            ? edit.replacement().replace("\\", "\\\\").replace("\"", "\\\"")
            : edit.replacement();
    Fix.Safety granted = source.home() == Home.MIGRATION ? Fix.Safety.UNSAFE : safety;
    return editable(edit.range())
        .map(span -> new Fix(title, granted, List.of(new Fix.Edit(span, replacement))));
  }

  private Optional<Span> editable(Range range) {
    int start = range.start();
    if (start < range.end()) {
      return isPlainCql(start) ? text().editable(start, range.end()) : Optional.empty();
    }
    if (start > 0 && isPlainCql(start - 1)) {
      return text().editable(start, start);
    }
    return start < text().text().length() && isPlainCql(start)
        ? text()
            .editable(start, start + 1)
            .map(next -> next.file().span(next.start(), next.start()))
        : Optional.empty();
  }

  /** A piece of one word is a name, in a constant or a builder's call, and takes no clause. */
  private boolean isPlainCql(int offset) {
    return text().pieceAt(offset) instanceof MappedText.Verbatim piece && hasSeveralWords(piece);
  }

  private static boolean hasSeveralWords(MappedText.Piece piece) {
    return piece.text().chars().anyMatch(Character::isWhitespace);
  }

  @Override
  public String toString() {
    return origin() + " " + text();
  }
}
