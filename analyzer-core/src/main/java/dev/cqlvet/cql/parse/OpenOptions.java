package dev.cqlvet.cql.parse;

import dev.cqlvet.cql.grammar.CqlParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/** Saves the columns and the key of a CREATE TABLE whose options a template has made unreadable. */
final class OpenOptions {
  private OpenOptions() {}

  /**
   * The statement with one hole for all options from the first that has one. Empty if it is no such
   * statement.
   */
  static Optional<List<Token>> of(List<Token> tokens) {
    if (tokens.size() < 2
        || tokens.get(0).getType() != CqlParser.CREATE
        || tokens.get(1).getType() != CqlParser.TABLE) {
      return Optional.empty();
    }
    int depth = 0;
    int close = 0;
    int kept = 0;
    for (int i = 0; i < tokens.size(); i++) {
      switch (tokens.get(i).getText().toLowerCase(Locale.ROOT)) {
        case "(" -> depth++;
        case ")" -> {
          if (--depth == 0 && close == 0) {
            close = i;
            kept = i + 1;
          }
        }
        case "with", "and" -> kept = depth == 0 ? i + 1 : kept;
        default -> {}
      }
      if (close > 0 && tokens.get(i).getType() == CqlParser.HOLE) {
        return Optional.of(cut(tokens, close, kept, tokens.get(i)));
      }
    }
    return Optional.empty();
  }

  /**
   * If the lost options lay out the rows, a hole among the columns makes the table a partial one.
   */
  private static List<Token> cut(List<Token> tokens, int close, int kept, Token hole) {
    List<Token> open = new ArrayList<>(tokens.subList(0, kept));
    open.addAll(List.of(hole, tokens.getLast()));
    if (tokens.stream().skip(kept).anyMatch(OpenOptions::shapesRows)) {
      open.addAll(close, List.of(Tokens.of(",").getFirst(), hole));
    }
    return open;
  }

  private static boolean shapesRows(Token token) {
    return token.getType() == CqlParser.CLUSTERING || token.getType() == CqlParser.COMPACT;
  }
}
