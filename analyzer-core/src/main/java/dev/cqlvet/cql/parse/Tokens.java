package dev.cqlvet.cql.parse;

import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.grammar.CqlLexer;
import dev.cqlvet.cql.grammar.CqlParser;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.antlr.v4.runtime.CodePointBuffer;
import org.antlr.v4.runtime.CodePointCharStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/**
 * Cuts text into tokens. Keywords are looked up here, which keeps the lexer small and quick to
 * load.
 */
final class Tokens {
  private static final Map<String, Integer> KEYWORDS = keywords();

  private Tokens() {}

  /** The tokens of a text; the last is the end of input. */
  static List<Token> of(String text) {
    // A buffer of chars, not of code points, so that offsets are those of the String.
    CodePointBuffer chars = CodePointBuffer.withChars(CharBuffer.wrap(text.toCharArray()));
    CqlLexer lexer = new CqlLexer(CodePointCharStream.fromBuffer(chars));
    List<Token> tokens = new ArrayList<>();
    CommonToken token;
    do {
      token = (CommonToken) lexer.nextToken();
      tokens.add(token);
      token.setText(text.substring(token.getStartIndex(), token.getStopIndex() + 1));
      if (token.getType() == CqlLexer.WORD) {
        token.setType(typeOf(token.getText()));
      } else if (token.getType() == CqlLexer.INTEGER_DOTS) {
        tokens.add(splitDots(token));
      }
    } while (token.getType() != Token.EOF);
    return tokens;
  }

  /** The token type of a word: that of its keyword, or WORD. */
  static int typeOf(String word) {
    return KEYWORDS.getOrDefault(word.toLowerCase(Locale.ROOT), CqlParser.WORD);
  }

  static boolean isKeyword(int type) {
    return type >= CqlParser.ADD;
  }

  static Range range(Token token) {
    return new Range(token.getStartIndex(), token.getStopIndex() + 1);
  }

  static Range range(ParserRuleContext rule) {
    return new Range(rule.getStart().getStartIndex(), rule.getStop().getStopIndex() + 1);
  }

  private static Token splitDots(CommonToken number) {
    CommonToken dots = new CommonToken(number);
    dots.setType(CqlLexer.DOTS);
    dots.setStartIndex(number.getStopIndex() - 1);
    dots.setText("..");
    number.setType(CqlLexer.INTEGER);
    number.setStopIndex(number.getStopIndex() - 2);
    number.setText(number.getText().replace("..", ""));
    return dots;
  }

  private static Map<String, Integer> keywords() {
    Map<String, Integer> keywords = new HashMap<>();
    for (int type = CqlParser.ADD; type <= CqlParser.VOCABULARY.getMaxTokenType(); type++) {
      keywords.put(CqlParser.VOCABULARY.getSymbolicName(type).toLowerCase(Locale.ROOT), type);
    }
    keywords.put("columnfamily", CqlParser.TABLE);
    keywords.put("schema", CqlParser.KEYSPACE);
    return keywords;
  }
}
