package dev.cqlvet.cql.parse;

import static dev.cqlvet.cql.parse.Tokens.range;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.grammar.CqlParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.Token;

/** Reads names and strings. */
final class Names {
  private Names() {}

  static Name name(CqlParser.NameContext name) {
    return name(name.getStart());
  }

  static Name name(Token token) {
    String text = token.getText();
    if (text.equals("\"\"")) {
      throw new Fault(range(token), "a name cannot be empty", "text goes in single quotes: ''");
    }
    boolean quoted = token.getType() == CqlParser.QUOTED || token.getType() == CqlParser.STRING;
    return new Name(quoted ? unquote(text) : text.toLowerCase(Locale.ROOT), range(token));
  }

  static List<Name> names(List<CqlParser.NameContext> names) {
    return each(names, Names::name);
  }

  static QualifiedName qualified(CqlParser.QualifiedNameContext name) {
    Name last = name(name.getStop());
    return new QualifiedName(
        name.getChildCount() == 1 ? Optional.empty() : Optional.of(name(name.getStart())), last);
  }

  static QualifiedName function(CqlParser.FunctionNameContext name) {
    String written = name.getStop().getText();
    if (Words.isReservedForFunctions(written.toLowerCase(Locale.ROOT))) {
      throw new Fault(
          range(name.getStop()),
          "`" + written + "` is reserved, and cannot name a function",
          "choose another name, or write it in double quotes");
    }
    return new QualifiedName(
        Optional.ofNullable(name.keyspace).map(Names::name), name(name.getStop()));
  }

  /** The content of a string or a quoted name. */
  static String unquote(String text) {
    String quote = text.substring(0, 1);
    return quote.equals("$")
        ? text.substring(2, text.length() - 2)
        : text.substring(1, text.length() - 1).replace(quote + quote, quote);
  }

  /** Reads each of some rules, in order. A loop, as this is on the path of every statement. */
  static <R, N> List<N> each(List<R> rules, Function<R, N> reader) {
    List<N> read = new ArrayList<>(rules.size());
    for (R rule : rules) {
      read.add(reader.apply(rule));
    }
    return Collections.unmodifiableList(read);
  }
}
