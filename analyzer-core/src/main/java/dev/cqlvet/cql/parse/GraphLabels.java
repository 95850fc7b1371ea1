package dev.cqlvet.cql.parse;

import dev.cqlvet.cql.grammar.CqlParser;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;

/** Finds the clause by which DataStax Enterprise makes a table a vertex or an edge of a graph. */
final class GraphLabels {
  private GraphLabels() {}

  /** Whether {@code VERTEX LABEL} or {@code EDGE LABEL} stands at an index. */
  static boolean startsAt(List<Token> tokens, int index) {
    return index + 1 < tokens.size()
        && tokens.get(index + 1).getText().equalsIgnoreCase("label")
        && Stream.of("vertex", "edge").anyMatch(tokens.get(index).getText()::equalsIgnoreCase);
  }

  /** The index of the label among a table's options. */
  static Optional<Integer> find(List<Token> tokens) {
    return IntStream.range(1, tokens.size())
        .filter(i -> joins(tokens.get(i - 1)) && startsAt(tokens, i))
        .boxed()
        .findFirst();
  }

  /** The statement without the label at an index, which says nothing of the table's rows. */
  static List<Token> without(List<Token> tokens, int label) {
    int end = label;
    while (end < tokens.size() - 1 && !joins(tokens.get(end))) {
      end++;
    }
    return joins(tokens.get(end))
        ? Stream.concat(tokens.stream().limit(label), tokens.stream().skip(end + 1L)).toList()
        : Stream.concat(tokens.stream().limit(label - 1L), Stream.of(tokens.getLast())).toList();
  }

  private static boolean joins(Token token) {
    return token.getType() == CqlParser.WITH || token.getType() == CqlParser.AND;
  }
}
