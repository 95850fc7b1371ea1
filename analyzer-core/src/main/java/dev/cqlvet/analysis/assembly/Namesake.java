package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Statement;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What else stands in files that are named {@code *.cql}. */
enum Namesake {
  CYPHER(
      "Neo4j's Cypher",
      "(match|merge)[ (]|(unwind|call) |load csv|create( ?\\(| constraint| index on :)"),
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

  /** The language of a file in which nothing but USE is CQL, and something is in that language. */
  static Optional<String> of(List<Source> statements) {
    if (statements.stream()
        .flatMap(each -> each.syntax().stream())
        .anyMatch(syntax -> !(syntax instanceof Statement.Use))) {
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
}
