package dev.cqlvet.cql.parse;

import dev.cqlvet.cql.grammar.CqlParser;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** One run of the grammar over some tokens. */
sealed interface Attempt {
  /** They are a statement. */
  record Matched(CqlParser.StatementContext tree) implements Attempt {}

  /**
   * They stop being one at the token with this index. The types that could stand there may be
   * unknown.
   */
  record Stuck(int index, List<Integer> expected) implements Attempt {}

  /** Tries quick prediction first, which is right whenever it succeeds. */
  static Attempt on(List<Token> tokens) {
    Attempt quick = on(tokens, PredictionMode.SLL);
    return quick instanceof Matched ? quick : on(tokens, PredictionMode.LL);
  }

  private static Attempt on(List<Token> tokens, PredictionMode mode) {
    CqlParser parser = new BoundedParser(tokens);
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
    parser.getInterpreter().setPredictionMode(mode);
    try {
      return new Matched(parser.root().statement());
    } catch (ParseCancellationException e) {
      return stuck((RecognitionException) Objects.requireNonNull(e.getCause()), parser);
    }
  }

  private static Stuck stuck(RecognitionException cause, CqlParser parser) {
    Token at = cause.getOffendingToken();
    // After a look ahead, the expected types are those of an earlier token.
    boolean lookedAhead = at.getTokenIndex() != parser.getCurrentToken().getTokenIndex();
    return new Stuck(
        at.getTokenIndex(), lookedAhead ? List.of() : cause.getExpectedTokens().toList());
  }

  /** A parser that gives up before its stack does. */
  final class BoundedParser extends CqlParser {
    private static final int RULES_PER_LEVEL = 4;

    private int depth;

    private BoundedParser(List<Token> tokens) {
      super(new CommonTokenStream(new ListTokenSource(tokens)));
    }

    @Override
    public void enterRule(ParserRuleContext rule, int state, int ruleIndex) {
      if (++depth > RULES_PER_LEVEL * (Fault.MAX_NESTING + RULES_PER_LEVEL)) {
        throw Fault.tooDeep(Tokens.range(getCurrentToken()));
      }
      super.enterRule(rule, state, ruleIndex);
    }

    @Override
    public void exitRule() {
      depth--;
      super.exitRule();
    }
  }
}
