package dev.cqlvet.rules;

import dev.cqlvet.source.SourceFile;
import java.util.List;
import java.util.stream.Stream;

/** Makes a Java file of the few members that a page shows, by adding imports and a class. */
record Snippet(List<String> imports, String field) {
  private static final String DRIVER_3 = "com.datastax.driver.";
  private static final String DRIVER_4 = "com.datastax.oss.driver.api.";
  private static final String SPRING = "org.springframework.data.cassandra.";
  private static final List<String> JDK =
      List.of(
          "java.math.*",
          "java.util.*",
          "java.util.concurrent.*",
          "java.util.function.*",
          "java.util.stream.*");

  /** The surroundings for the word after {@code java} on a code fence; none means driver 4. */
  static Snippet forLibrary(String library) {
    return switch (library) {
      case "" ->
          new Snippet(
              List.of(
                  "java.time.*",
                  DRIVER_4 + "core.*",
                  DRIVER_4 + "core.cql.*",
                  "static " + DRIVER_4 + "querybuilder.QueryBuilder.*"),
              "CqlSession session");
      case "mapper" ->
          new Snippet(
              List.of(
                  "java.time.*",
                  DRIVER_4 + "core.*",
                  DRIVER_4 + "core.cql.*",
                  DRIVER_4 + "mapper.annotations.*"),
              "CqlSession session");
      case "driver3" ->
          new Snippet(
              List.of(
                  "java.time.Instant",
                  DRIVER_3 + "core.*",
                  DRIVER_3 + "mapping.*",
                  DRIVER_3 + "mapping.annotations.*",
                  "static " + DRIVER_3 + "core.querybuilder.QueryBuilder.*"),
              "Session session");
      case "spring" ->
          new Snippet(
              List.of(
                  "java.time.*",
                  SPRING + "core.*",
                  SPRING + "core.mapping.*",
                  SPRING + "core.query.Update",
                  SPRING + "repository.*",
                  "static " + SPRING + "core.query.Criteria.where",
                  "static " + SPRING + "core.query.Query.query"),
              "CassandraOperations cassandra");
      default -> throw new IllegalArgumentException("no library is called " + library);
    };
  }

  /** The added code takes up the first line, so that the rest keeps its columns. */
  SourceFile complete(String name, String members) {
    StringBuilder file = new StringBuilder();
    Stream.concat(JDK.stream(), imports.stream())
        .forEach(each -> file.append("import ").append(each).append("; "));
    members.lines().filter(Snippet::isImport).forEach(file::append);
    file.append(" class ").append(name).append(" { static ").append(field).append(";\n");
    members.lines().filter(line -> !isImport(line)).forEach(line -> file.append(line).append('\n'));
    return new SourceFile(name + ".java", file.append("}\n").toString());
  }

  private static boolean isImport(String line) {
    return line.startsWith("import ");
  }
}
