package dev.cqlvet.cql.parse;

import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.grammar.CqlParser;
import dev.cqlvet.source.MappedText;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Decides whether text known only at run time could mend a statement that does not parse. */
final class Holes {
  private Holes() {}

  /**
   * Blames a hole that stands before the offset, unless it is a keyspace's name or the parser went
   * on to read the start of another clause after it.
   */
  static Parsed.Broken excuse(Parsed.Broken broken, List<Token> tokens, int offset) {
    boolean suspect = false;
    boolean unclosed = false;
    for (int i = 0; i < tokens.size() - 1; i++) {
      Token token = tokens.get(i);
      boolean hasHole = MappedText.hasHole(token.getText());
      unclosed |= token.getType() == CqlParser.UNCLOSED;
      if (hasHole && unclosed) {
        suspect = true;
      } else if (token.getType() == CqlParser.HOLE && token.getStartIndex() <= offset) {
        suspect |= !tokens.get(i + 1).getText().equals(".");
      } else if (startsClause(token)
          && token.getStopIndex() + 1 < offset
          && tokens.get(i + 1).getType() != Token.EOF
          && !tokens.get(i + 1).getText().equals("<")) {
        suspect = false;
      }
    }
    suspect |=
        tokens.getFirst().getType() == CqlParser.HOLE
            || (unclosed && tokens.stream().anyMatch(token -> MappedText.hasHole(token.getText())));
    return suspect && broken.cause() == Parsed.Cause.SYNTAX
        ? new Parsed.Broken(
            Parsed.Cause.HOLE,
            "a part of its syntax is known only at run time",
            broken.help(),
            broken.range())
        : broken;
  }

  private static boolean startsClause(Token token) {
    return switch (token.getType()) {
      case CqlParser.SET, CqlParser.WHERE, CqlParser.FROM, CqlParser.VALUES -> true;
      default -> false;
    };
  }
}
