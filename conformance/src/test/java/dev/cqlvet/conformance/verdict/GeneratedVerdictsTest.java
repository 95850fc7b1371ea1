package dev.cqlvet.conformance.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.conformance.history.History;
import dev.cqlvet.conformance.server.Keyspace;
import dev.cqlvet.conformance.server.Server;
import dev.cqlvet.conformance.server.WithServer;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.schema.TableOptions;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Validator;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/**
 * The validator and the server agree on random schemas, with statements that are valid or nearly
 * so. {@code -Dcqlvet.statements} says how many to try, and {@code -Dcqlvet.seed} the first seed.
 */
@WithServer
final class GeneratedVerdictsTest {
  private static final int MUTANTS_PER_STATEMENT = 2;
  private static final int STEPS_PER_DEFINITION = 12;

  private final Validator validator = new Validator(Dialect.CASSANDRA_5);
  private final List<String> disagreements = new ArrayList<>();
  private final List<String> definitions = new ArrayList<>();
  private Scope scope = Scope.of(Schema.EMPTY);
  private int decided;
  private int refused;

  @Test
  void agreeWithTheServer(Server server) {
    long first = Long.getLong("cqlvet.seed", 1);
    long seed = first;
    while (decided < Integer.getInteger("cqlvet.statements", 2_000)) {
      try (Keyspace keyspace = server.createKeyspace()) {
        tryScript(seed++, keyspace);
      }
    }
    IO.println("%d statements on %d schemas, %d refused".formatted(decided, seed - first, refused));
    assertThat(String.join("\n\n", disagreements)).as("lines for testdata/verdicts").isEmpty();
    assertThat(refused).isBetween(decided / 3, decided * 2 / 3);
  }

  private void tryScript(long seed, Keyspace keyspace) {
    scope =
        new Scope(
            Schema.EMPTY.with(
                dev.cqlvet.schema.Keyspace.created(keyspace.name(), TableOptions.NONE)),
            keyspace.name());
    definitions.clear();
    Oracle oracle = new Oracle(keyspace);
    List<String> script =
        History.of(seed).stream()
            .flatMap(String::lines)
            .filter(line -> !line.startsWith("--"))
            .map(line -> line.replaceFirst(";$", ""))
            .toList();
    Mutator mutator = new Mutator(seed, script);
    for (int step = 0; step < script.size(); step++) {
      String cql = script.get(step);
      compare(cql, oracle);
      Optional<Table> table =
          scope.schema().tables().stream().filter(each -> each.view().isEmpty()).findFirst();
      if (table.isPresent() && !cql.startsWith("CREATE") && !cql.startsWith("ALTER")) {
        for (int i = 0; i < MUTANTS_PER_STATEMENT; i++) {
          compare(mutator.mutate(cql, table.get()), oracle);
        }
        if (step % STEPS_PER_DEFINITION == 0) {
          compare(mutator.definition(table.get(), step), oracle);
        }
      }
    }
  }

  /**
   * A verdict depends on no rows, so the definitions and the statement are all of a disagreement.
   */
  private void compare(String cql, Oracle oracle) {
    Oracle.Reply reply = oracle.ask(cql);
    if (reply.answer() == Oracle.Answer.UNDECIDED) {
      return;
    }
    Verdict verdict = validator.check(cql, scope);
    boolean refuses = reply.answer() == Oracle.Answer.REFUSES;
    String line = (refuses ? "refuses " : "accepts ") + cql;
    decided++;
    refused += refuses ? 1 : 0;
    if (verdict instanceof Verdict.Rejected != refuses) {
      disagreements.add(
          String.join("\n", definitions)
              + "\n"
              + line
              + "\n  -- "
              + (refuses ? reply.reason() : verdict));
    } else if (verdict instanceof Verdict.Accepted(TypedStatement.SchemaChange _, _)) {
      definitions.add(line);
      scope = scope.after(verdict);
    }
  }
}
