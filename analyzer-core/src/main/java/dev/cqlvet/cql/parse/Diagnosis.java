package dev.cqlvet.cql.parse;

import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.grammar.CqlParser;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/**
 * Words the reason why parsing stopped. It tries the usual repairs, and names the one that works.
 */
final class Diagnosis {
  /** How many tokens before the one that stopped the parser may be the cause. */
  private static final int REACH = 4;

  private static final int MAX_LISTED = 6;
  private static final int MAX_SHOWN = 40;

  private final String text;
  private final List<Token> tokens;
  private final Attempt.Stuck stuck;
  private final Token found;

  Diagnosis(String text, List<Token> tokens, Attempt.Stuck stuck) {
    this.text = text;
    this.tokens = tokens;
    this.stuck = stuck;
    this.found = tokens.get(stuck.index());
  }

  Parsed.Broken explain() {
    return badCharacter().or(this::repair).or(this::foreignHabit).orElseGet(this::unexpected);
  }

  private Optional<Parsed.Broken> badCharacter() {
    if (found.getType() == CqlParser.UNCLOSED) {
      String what =
          switch (found.getText()) {
            case "/*" -> "comment";
            case "\"" -> "quoted name";
            default -> "string";
          };
      return Optional.of(
          at(
              found,
              "this " + what + " is never closed",
              "close it; a quote inside quotes is written twice"));
    }
    if (found.getType() != CqlParser.STRAY) {
      return Optional.empty();
    }
    int character = text.codePointAt(found.getStartIndex());
    String shown =
        character > ' ' && character < 0x7f
            ? "`" + found.getText() + "`"
            : String.format(
                Locale.ROOT,
                "U+%04X (%s)",
                character,
                Objects.requireNonNullElse(Character.getName(character), "unassigned")
                    .toLowerCase(Locale.ROOT));
    String help =
        character == '_'
            ? "a name starts with a letter, unless it is in double quotes"
            : "use plain spaces, 'single quotes' for text and \"double quotes\" for names";
    return Optional.of(at(found, "the character " + shown + " cannot stand outside quotes", help));
  }

  private Optional<Parsed.Broken> repair() {
    for (int i = stuck.index(); i >= Math.max(0, stuck.index() - REACH); i--) {
      Token token = tokens.get(i);
      Optional<Parsed.Broken> cause =
          Words.isReserved(token.getText()) ? reserved(token) : joined(token);
      if (cause.isPresent()) {
        return cause;
      }
    }
    return Optional.empty();
  }

  private Optional<Parsed.Broken> reserved(Token token) {
    String word = token.getText();
    return mends(token, "x".repeat(word.length()))
        ? Optional.of(
            at(
                token,
                "`" + word + "` is a reserved word, and cannot be a name",
                "choose another name, or write it in double quotes everywhere: \""
                    + word.toLowerCase(Locale.ROOT)
                    + "\""))
        : Optional.empty();
  }

  private Optional<Parsed.Broken> joined(Token token) {
    String word = token.getText();
    for (int cut = 1;
        token.getType() == CqlParser.WORD && cut < Math.min(word.length(), 2 * MAX_SHOWN);
        cut++) {
      String left = word.substring(0, cut);
      String right = word.substring(cut);
      if ((Tokens.isKeyword(Tokens.typeOf(left)) || Tokens.isKeyword(Tokens.typeOf(right)))
          && mends(token, left + " " + right)) {
        return Optional.of(
            at(
                token,
                "`" + left + "` and `" + right + "` are joined without a space",
                "put a space between them: `" + left + " " + right + "`"));
      }
    }
    return Optional.empty();
  }

  /** Whether the parser gets clearly further with the token replaced. */
  private boolean mends(Token token, String replacement) {
    List<Token> mended =
        Tokens.of(
            text.substring(0, token.getStartIndex())
                + replacement
                + text.substring(token.getStopIndex() + 1));
    return !(Attempt.on(mended) instanceof Attempt.Stuck again)
        || (again.index() > stuck.index() + mended.size() - tokens.size() + 1
            && again.index() < mended.size() - 1);
  }

  private Optional<Parsed.Broken> foreignHabit() {
    String help =
        switch (found.getText().toLowerCase(Locale.ROOT)) {
          case "or" -> "CQL has no OR: use IN, or run two queries";
          case "join", "inner", "left" ->
              "CQL has no joins: keep the data of one query in one table";
          case "offset" ->
              "CQL has no OFFSET: use the driver's paging, or a range on a clustering column";
          case "having" -> "CQL has no HAVING: filter the groups in the application";
          case "using" ->
              "USING comes before SET in an UPDATE, before WHERE in a DELETE, and last in an INSERT";
          default -> "";
        };
    return help.isEmpty()
        ? Optional.empty()
        : Optional.of(at(found, "unexpected " + shown(found), help));
  }

  private Parsed.Broken unexpected() {
    if (stuck.index() == 0) {
      return found.getType() == Token.EOF
          ? at(found, "the statement is empty", "write a statement, or remove the call")
          : at(
              found,
              "no statement starts with " + shown(found),
              "start with a word such as SELECT, INSERT, UPDATE, DELETE or CREATE");
    }
    Token before = tokens.get(stuck.index() - 1);
    if (found.getType() == Token.EOF) {
      return at(before, "the statement ends too early, after " + shown(before), expectation());
    }
    boolean complete =
        Attempt.on(Tokens.of(text.substring(0, found.getStartIndex()))) instanceof Attempt.Matched;
    boolean another =
        Attempt.on(Tokens.of(text.substring(found.getStartIndex()))) instanceof Attempt.Stuck rest
            ? rest.index() > 1
            : true;
    if (complete && another) {
      return at(
          found,
          "a second statement starts at " + shown(found),
          before.getText().equals(";")
              ? "send one statement at a time, or put writes in a batch"
              : "end the first one with `;`");
    }
    return at(
        found,
        "unexpected " + shown(found) + " after " + shown(before),
        complete
            ? "check the order of the clauses, or end the statement before it"
            : expectation());
  }

  private String expectation() {
    List<Integer> types = stuck.expected();
    if (types.contains(CqlParser.WORD)) {
      return types.contains(CqlParser.INTEGER)
          ? "a value is expected here"
          : "a name is expected here";
    }
    List<String> listed =
        types.stream()
            .filter(type -> type != CqlParser.HOLE && type != Token.EOF)
            .map(Diagnosis::spell)
            .toList();
    return listed.isEmpty() || listed.size() > MAX_LISTED
        ? "look for a missing or extra word, comma or bracket"
        : String.join(" or ", listed) + " is expected here";
  }

  private static String spell(int type) {
    String name = CqlParser.VOCABULARY.getDisplayName(type);
    return switch (type) {
      case CqlParser.INTEGER -> "a whole number";
      case CqlParser.STRING -> "a string";
      default -> name.replace('\'', '`');
    };
  }

  /** A string may be a password, and messages end up in logs. */
  private static String shown(Token token) {
    if (token.getType() == CqlParser.STRING) {
      return "a string";
    }
    String line = token.getText().lines().findFirst().orElse("");
    return "`" + (line.length() > MAX_SHOWN ? line.substring(0, MAX_SHOWN) + "…" : line) + "`";
  }

  private static Parsed.Broken at(Token token, String message, String help) {
    return new Parsed.Broken(Parsed.Cause.SYNTAX, message, help, Tokens.range(token));
  }
}
