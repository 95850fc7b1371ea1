package dev.cqlvet.cql.parse;

import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.ast.Extension;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.grammar.CqlParser;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/** Takes one statement from text to its syntax tree. */
public final class StatementParser {
  private StatementParser() {}

  /** Parses a statement; it never throws. */
  public static Parsed parse(String text) {
    List<Token> tokens = Tokens.of(text);
    Optional<Extension> foreign = ForeignStatements.recognise(tokens);
    if (foreign.isPresent()) {
      return unparsed(text, tokens, foreign.get());
    }
    Parsed parsed = parse(text, tokens, new Notes());
    return parsed instanceof Parsed.Broken broken ? salvage(text, tokens, broken) : parsed;
  }

  private static Parsed unparsed(String text, List<Token> tokens, Extension kind) {
    Range first = Tokens.range(tokens.getFirst());
    Range range = first.through(Tokens.range(tokens.get(tokens.size() - 2)));
    return new Parsed.Valid(
        text,
        new Statement.Foreign(kind, range),
        List.of(),
        List.of(new Parsed.ExtensionUse(kind, first)));
  }

  private static Parsed parse(String text, List<Token> tokens, Notes notes) {
    try {
      return switch (Attempt.on(tokens)) {
        case Attempt.Matched(CqlParser.StatementContext tree) -> {
          requireClearSigns(tokens);
          yield read(text, tree, notes);
        }
        case Attempt.Stuck stuck ->
            Holes.excuse(
                new Diagnosis(text, tokens, stuck).explain(),
                tokens,
                Tokens.range(tokens.get(stuck.index())).end());
      };
    } catch (Fault fault) {
      return Holes.excuse(fault.broken(), tokens, fault.broken().range().end());
    }
  }

  /**
   * The server's lexer takes `-n` for the start of -NaN and `-i` for that of -Infinity, and cannot
   * go back.
   */
  private static void requireClearSigns(List<Token> tokens) {
    for (int i = 1; i < tokens.size() - 1; i++) {
      Token sign = tokens.get(i - 1);
      Token word = tokens.get(i);
      if (sign.getText().equals("-")
          && sign.getStopIndex() + 1 == word.getStartIndex()
          && "inIN".indexOf(word.getText().charAt(0)) >= 0) {
        throw new Fault(
            Tokens.range(sign).through(Tokens.range(word)),
            "the server cannot read `-" + word.getText() + "`",
            "put a space after the minus sign");
      }
    }
  }

  /** Reads a statement without those of its clauses that the grammar does not have. */
  private static Parsed salvage(String text, List<Token> tokens, Parsed.Broken broken) {
    if (ForeignStatements.ranksByText(tokens)) {
      return unparsed(text, tokens, Extension.RANKED_MATCH);
    }
    Notes notes = new Notes();
    Optional<Integer> label = GraphLabels.find(tokens);
    if (label.isPresent()) {
      notes.extension(Extension.GRAPH_LABEL, Tokens.range(tokens.get(label.get())));
      return parse(text, GraphLabels.without(tokens, label.get()), notes);
    }
    return OpenOptions.of(tokens)
        .filter(_ -> broken.cause() == Parsed.Cause.HOLE)
        .map(open -> parse(text, open, notes))
        .filter(Parsed.Valid.class::isInstance)
        .orElse(broken);
  }

  private static Parsed read(String text, CqlParser.StatementContext tree, Notes notes) {
    TermReader terms = new TermReader(notes);
    DataReader data = new DataReader(terms, notes);
    Statement statement =
        switch (tree.getChild(0)) {
          case CqlParser.SelectContext select -> data.select(select);
          case CqlParser.ModificationContext modification -> data.modification(modification);
          case CqlParser.BatchContext batch -> data.batch(batch);
          case CqlParser.TruncateContext truncate -> data.truncate(truncate);
          case CqlParser.UseContext use ->
              new Statement.Use(Names.name(use.name()), Tokens.range(use));
          case CqlParser.DescribeContext describe -> DefinitionReader.describe(describe);
          case CqlParser.DefinitionContext definition ->
              new DefinitionReader(terms, data, notes).definition(definition);
          default -> new AccessReader(terms, notes).read(tree.accessControl());
        };
    return new Parsed.Valid(text, statement, notes.markers(), notes.extensions());
  }
}
