package dev.cqlvet.conformance.verdict;

import dev.cqlvet.cql.Words;
import dev.cqlvet.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the valid statements of one script into statements that are nearly valid. */
final class Mutator {
  private static final Pattern TOKEN =
      Pattern.compile("'(?:[^']|'')*'|\"[^\"]*\"|-?\\d[\\w.+-]*|[\\w-]+|[<>!+-]=|\\S");
  private static final Pattern VALUE = Pattern.compile("'.*|-?\\d.*|true|false|null|\\w{8}-.*");
  private static final List<String> OPERATORS =
      List.of("=", "<", "<=", ">", ">=", "!=", "IN", "CONTAINS", "CONTAINS KEY", "LIKE", "+", "-");
  private static final List<String> ENDINGS =
      List.of(
          "ALLOW FILTERING",
          "IF EXISTS",
          "IF NOT EXISTS",
          "LIMIT 0",
          "LIMIT 3",
          "PER PARTITION LIMIT 1",
          "USING TTL 5",
          "USING TIMESTAMP 5");
  private static final List<String> AFTER_WHERE =
      List.of("IF", "GROUP", "ORDER", "PER", "LIMIT", "ALLOW");
  private static final List<String> FUNCTIONS =
      List.of(
          "ttl",
          "writetime",
          "max",
          "sum",
          "toJson",
          "token",
          "abs",
          "toDate",
          "map_keys",
          "collection_count",
          "mask_default");
  private static final List<String> TYPES =
      List.of(
          "int",
          "text",
          "blob",
          "counter",
          "duration",
          "list<int>",
          "frozen<set<text>>",
          "map<int, list<int>>",
          "tuple<int, text>",
          "vector<float, 2>",
          "int STATIC");

  private final SplittableRandom random;
  private final List<String> values;

  /** The values that mutations put in are drawn from the script. */
  Mutator(long seed, List<String> script) {
    this.random = new SplittableRandom(seed);
    this.values =
        Stream.concat(
                Stream.of("null", "[]", "{}", "(1, 'a')", "now()"),
                script.stream()
                    .flatMap(cql -> tokens(cql).stream())
                    .filter(VALUE.asMatchPredicate())
                    .distinct())
            .toList();
  }

  String mutate(String cql, Table table) {
    List<String> tokens = new ArrayList<>(tokens(cql));
    List<String> columns =
        table.columns().stream().map(column -> Words.quote(column.name())).toList();
    switch (random.nextInt(13)) {
      case 0, 1, 2 -> replace(tokens, columns::contains, _ -> pick(columns));
      case 3, 4 -> replace(tokens, VALUE.asMatchPredicate(), _ -> pick(values));
      case 5, 6 -> replace(tokens, OPERATORS::contains, _ -> pick(OPERATORS));
      case 7 -> replace(tokens, columns::contains, column -> pick(FUNCTIONS) + "(" + column + ")");
      case 8 ->
          replace(
              tokens,
              "WHERE"::equals,
              _ -> "WHERE " + pick(columns) + " " + pick(OPERATORS) + " " + pick(values) + " AND");
      case 9, 10 -> dropRelation(tokens);
      case 11 ->
          tokens.add(
              random.nextBoolean()
                  ? pick(ENDINGS)
                  : pick(List.of("ORDER BY ", "GROUP BY ")) + pick(columns));
      default -> tokens.remove(random.nextInt(tokens.size()));
    }
    return String.join(" ", tokens);
  }

  /**
   * A change to the schema that may or may not be legal, and leaves the script's statements valid.
   */
  String definition(Table table, int serial) {
    String name = Words.quote(table.name());
    String column = Words.quote(pick(table.columns()).name());
    List<String> key =
        Stream.concat(
                Stream.of(column),
                table.primaryKey().stream().map(part -> Words.quote(part.name())))
            .distinct()
            .toList();
    return switch (random.nextInt(5)) {
      case 0, 1, 2 ->
          "CREATE INDEX ON %s (%s)%s"
              .formatted(
                  name,
                  pick(List.of("%s", "%s", "%s", "KEYS(%s)", "ENTRIES(%s)", "FULL(%s)"))
                      .formatted(column),
                  pick(List.of("", " USING 'sai'")));
      case 3 -> "ALTER TABLE %s ADD added%d %s".formatted(name, serial, pick(TYPES));
      default ->
          "CREATE MATERIALIZED VIEW view%d AS SELECT * FROM %s WHERE %s IS NOT NULL PRIMARY KEY (%s)"
              .formatted(
                  serial, name, String.join(" IS NOT NULL AND ", key), String.join(", ", key));
    };
  }

  private static List<String> tokens(String cql) {
    return TOKEN.matcher(cql).results().map(match -> match.group()).toList();
  }

  private void replace(List<String> tokens, Predicate<String> which, UnaryOperator<String> change) {
    List<Integer> places =
        IntStream.range(0, tokens.size()).filter(i -> which.test(tokens.get(i))).boxed().toList();
    if (!places.isEmpty()) {
      int place = pick(places);
      tokens.set(place, change.apply(tokens.get(place)));
    }
  }

  /** Drops any one relation of the WHERE clause, and the AND that joins it to the others. */
  private void dropRelation(List<String> tokens) {
    int where = tokens.indexOf("WHERE");
    if (where < 0) {
      return;
    }
    List<Integer> edges = new ArrayList<>(List.of(where));
    int end = where + 1;
    for (; end < tokens.size() && !AFTER_WHERE.contains(tokens.get(end)); end++) {
      if (tokens.get(end).equals("AND")) {
        edges.add(end);
      }
    }
    edges.add(end);
    int dropped = random.nextInt(edges.size() - 1);
    int shift = dropped == 0 && edges.size() > 2 ? 1 : 0;
    tokens.subList(edges.get(dropped) + shift, edges.get(dropped + 1) + shift).clear();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
