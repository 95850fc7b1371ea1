package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Statement;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What else stands in files that are named {@code *.cql}. */
enum Namesake {
  CYPHER(
      "Neo4j's Cypher",
"""
(?x) ((profile | explain | optional) \\s+)? (match | merge | foreach) [\\s(]
| (unwind | call | return | with) \\s | load \\s+ csv | using \\s+ periodic | :(auto | begin | param | use)
| (create | drop) \\s* (\\( | constraint | (\\w+ \\s+)? index \\b [^(]*? (on \\s* : | \\s for \\s* \\())
"""),
  CLINICAL("the Clinical Quality Language", "(library|define) "),
  THRIFT("cassandra-cli's commands", "(create|update|drop) column family"),
  /** What git checks out in the place of a link, where the file system has none. */
  LINK("the target of a symbolic link", "[\\w./-]*[./][\\w./-]*$");

  private final String description;

  private final String opening;

  Namesake(String description, String opening) {
    this.description = description;
    this.opening = opening;
  }

  /** The language of a file in which nothing is CQL alone, and something is in that language. */
  static Optional<String> of(List<Source> statements) {
    if (statements.stream()
        .flatMap(each -> each.syntax().stream())
        .anyMatch(syntax -> !isShared(syntax))) {
      return Optional.empty();
    }
    for (Source statement : statements) {
      String text = statement.text().text().strip();
      for (Namesake language : values()) {
        if (Pattern.compile(language.opening, Pattern.CASE_INSENSITIVE).matcher(text).lookingAt()) {
          return Optional.of(language.description);
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isShared(Statement syntax) {
    return syntax instanceof Statement.Use
        || (syntax instanceof Definition.Drop drop && drop.kind() == Definition.Kind.INDEX);
  }
}
