package dev.cqlvet.cql.parse;

import dev.cqlvet.cql.grammar.CqlParser;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;

/** Saves the columns and the key of a CREATE TABLE whose options a template has made unreadable. */
final class OpenOptions {
  private OpenOptions() {}

  /**
   * The statement with one hole for all options from the first that has one. Empty if it is no such
   * statement, or those options would change how the table's rows are laid out.
   */
  static Optional<List<Token>> of(List<Token> tokens) {
    if (tokens.size() < 2
        || tokens.get(0).getType() != CqlParser.CREATE
        || tokens.get(1).getType() != CqlParser.TABLE) {
      return Optional.empty();
    }
    int depth = 0;
    int kept = 0;
    for (int i = 0; i < tokens.size(); i++) {
      switch (tokens.get(i).getText().toLowerCase(Locale.ROOT)) {
        case "(" -> depth++;
        case ")" -> kept = --depth == 0 && kept == 0 ? i + 1 : kept;
        case "with", "and" -> kept = depth == 0 ? i + 1 : kept;
        default -> {}
      }
      if (kept > 0 && tokens.get(i).getType() == CqlParser.HOLE) {
        return cut(tokens, kept, tokens.get(i));
      }
    }
    return Optional.empty();
  }

  private static Optional<List<Token>> cut(List<Token> tokens, int kept, Token hole) {
    boolean shapesRows =
        tokens.stream()
            .skip(kept)
            .anyMatch(token ->
                token.getType() == CqlParser.CLUSTERING || token.getType() == CqlParser.COMPACT);
    return shapesRows
        ? Optional.empty()
        : Optional.of(
            Stream.concat(tokens.stream().limit(kept), Stream.of(hole, tokens.getLast())).toList());
  }
}
