package dev.cqlvet.conformance.replay;

import com.datastax.oss.driver.api.core.DefaultConsistencyLevel;
import com.datastax.oss.driver.api.core.config.DefaultDriverOption;
import com.datastax.oss.driver.api.core.cql.ResultSet;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.servererrors.FunctionFailureException;
import com.datastax.oss.driver.api.core.servererrors.QueryValidationException;
import com.datastax.oss.driver.api.core.servererrors.ReadFailureException;
import com.datastax.oss.driver.api.core.servererrors.ServerError;
import com.datastax.oss.driver.api.core.servererrors.WriteFailureException;
import dev.cqlvet.conformance.server.Keyspace;
import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.executor.result.Step;
import dev.cqlvet.executor.script.Consistency;
import dev.cqlvet.executor.script.Directive;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sends the steps of a script to the server, as their directives say. */
final class Replay {
  private static final Pattern PLAIN_SELECT = Pattern.compile("(?i)^\\s*SELECT\\s+(?!JSON\\s|\\s)");

  /** All of the server's threads share one digest, so that two hashes at once spoil each other. */
  private static final Object DIGEST = new Object();

  private final Timestamps timestamps;
  private JsonRows json;
  private Keyspace keyspace;

  /** Ahead of the real clock, by which indexes judge whether a new cell is live. */
  private final Instant start = Instant.now().plus(Duration.ofHours(1));

  private Replay(Keyspace keyspace, List<Step> steps) {
    this.keyspace = keyspace;
    this.json = new JsonRows(keyspace);
    this.timestamps = new Timestamps(steps);
  }

  static List<Answer> answers(Keyspace keyspace, List<Step> steps) {
    return steps.stream().map(new Replay(keyspace, steps)::answer).toList();
  }

  private Answer answer(Step step) {
    if (Cql.parse(step.cql()) instanceof Parsed.Valid(_, Statement.Use use, _, _)) {
      // Sent to the server, it would change the session that all tests share.
      keyspace = new Keyspace(keyspace.session(), use.keyspace().value());
      json = new JsonRows(keyspace);
      return Answer.ACCEPTED;
    }
    try {
      if (step.cql().contains("mask_hash")) {
        synchronized (DIGEST) {
          return answer(step, execute(step));
        }
      }
      return answer(step, execute(step));
    } catch (QueryValidationException | FunctionFailureException | WriteFailureException _) {
      return Answer.REJECTED;
    } catch (ServerError | ReadFailureException _) {
      return Answer.SERVER_FAULT;
    }
  }

  private Answer answer(Step step, ResultSet result) {
    if (step.cql().startsWith("CREATE INDEX")) {
      keyspace.awaitIndexes();
    } else if (step.cql().startsWith("CREATE MATERIALIZED")) {
      keyspace.awaitViews();
    }
    if (result.getColumnDefinitions().size() == 0) {
      return Answer.ACCEPTED;
    }
    boolean firstPage = step.directives().stream().anyMatch(Directive.PageSize.class::isInstance);
    long wanted = firstPage ? result.getAvailableWithoutFetching() : Long.MAX_VALUE;
    return Answer.of(
        result.all().stream()
            .limit(wanted)
            .map(json::of)
            .map(row -> asSpelled(row, step.cql()))
            .toList());
  }

  /**
   * The server names a result of this function after the spelling that it first met, in any query.
   */
  private static String asSpelled(String row, String cql) {
    List<String> used =
        Stream.of("tojson(", "to_json(").filter(cql.toLowerCase(Locale.ROOT)::contains).toList();
    return used.size() == 1
        ? row.replaceAll("system\\.to_?json\\(", "system." + used.getFirst())
        : row;
  }

  /**
   * Asks for the rows of a query as JSON, where the server can give that. It sorts {@code JSON *}
   * by its text when paging is off, and fails on a list that holds a null.
   */
  private ResultSet execute(Step step) {
    SimpleStatement statement = statement(step);
    Matcher select = PLAIN_SELECT.matcher(step.cql());
    if (!select.find() || step.directives().contains(new Directive.PageSize(0))) {
      return keyspace.session().execute(statement);
    }
    try {
      return keyspace.session().execute(statement.setQuery(select.replaceFirst("SELECT JSON ")));
    } catch (ServerError _) {
      return keyspace.session().execute(statement);
    }
  }

  private SimpleStatement statement(Step step) {
    SimpleStatement statement =
        keyspace
            .statement(step.cql())
            .setNowInSeconds((int) (start.getEpochSecond() + step.elapsed().toSeconds()));
    statement = timestamps.next(step).map(statement::setQueryTimestamp).orElse(statement);
    for (Directive directive : step.directives()) {
      if (directive instanceof Directive.Level(Consistency level)) {
        statement = statement.setConsistencyLevel(DefaultConsistencyLevel.valueOf(level.name()));
      } else if (directive instanceof Directive.PageSize(int rows)) {
        statement =
            statement.setExecutionProfile(
                keyspace
                    .session()
                    .getContext()
                    .getConfig()
                    .getDefaultProfile()
                    .withInt(DefaultDriverOption.REQUEST_PAGE_SIZE, rows));
      }
    }
    return statement;
  }
}
