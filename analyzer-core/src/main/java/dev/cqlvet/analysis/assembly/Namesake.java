package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Another language whose files are also named {@code *.cql}. */
enum Namesake {
  CYPHER(
      "Neo4j's Cypher",
      "match ",
      "match(",
      "merge ",
      "merge(",
      "unwind ",
      "call ",
      "load csv",
      "create (",
      "create(",
      "create constraint",
      "create index on :"),
  CLINICAL("the Clinical Quality Language", "library ", "define "),
  THRIFT(
      "cassandra-cli's commands",
      "create column family",
      "update column family",
      "drop column family");

  private final String description;

  @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
  private final List<String> openings;

  Namesake(String description, String... openings) {
    this.description = description;
    this.openings = List.of(openings);
  }

  /** The language of a file in which nothing but USE is CQL, and something is in that language. */
  static Optional<String> of(List<Source> statements) {
    if (statements.stream()
        .flatMap(each -> each.syntax().stream())
        .anyMatch(syntax -> !(syntax instanceof Statement.Use))) {
      return Optional.empty();
    }
    for (Source statement : statements) {
      String text = statement.text().text().toLowerCase(Locale.ROOT);
      for (Namesake language : values()) {
        if (language.openings.stream().anyMatch(text::startsWith)) {
          return Optional.of(language.description);
        }
      }
    }
    return Optional.empty();
  }
}
