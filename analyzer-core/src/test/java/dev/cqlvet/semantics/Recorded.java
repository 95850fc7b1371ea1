package dev.cqlvet.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.schema.Schema;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A statement of {@code testdata/verdicts}, with the server's answer and the schema that it met.
 */
public record Recorded(String cql, boolean accepted, Scope scope) {
  static final Validator STRICT = new Validator(Dialect.CASSANDRA_5);

  /** A new cluster with one keyspace, {@code ks}, which is in use. */
  static final Scope START =
      after(
          Scope.of(Schema.EMPTY),
          "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
          "USE ks");

  private static final List<Recorded> ALL = read();

  public static List<Recorded> all() {
    return ALL;
  }

  /** Those that were accepted, but for definitions that the server skipped without a look. */
  static List<Recorded> valid() {
    return ALL.stream()
        .filter(line ->
            line.accepted
                && !(STRICT.check(line.cql, line.scope)
                        instanceof Verdict.Accepted(TypedStatement.SchemaChange change, _)
                    && change.effect() == TypedStatement.Effect.SKIPPED_DIFFERENT))
        .toList();
  }

  static Scope after(Scope start, String... statements) {
    Scope scope = start;
    for (String cql : statements) {
      Verdict verdict = STRICT.check(cql, scope);
      assertThat(verdict).as(cql).isInstanceOf(Verdict.Accepted.class);
      scope = scope.after(verdict);
    }
    return scope;
  }

  @Override
  public String toString() {
    return cql;
  }

  private static List<Recorded> read() {
    List<Recorded> all = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("..", "testdata", "verdicts"))) {
      for (Path file : files.sorted().toList()) {
        Scope scope = START;
        for (String line : Files.readAllLines(file)) {
          String[] parts = line.replace("$ks", "ks").split(" ", 2);
          all.add(new Recorded(parts[1], parts[0].equals("accepts"), scope));
          scope = scope.after(STRICT.check(parts[1], scope));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return List.copyOf(all);
  }
}
