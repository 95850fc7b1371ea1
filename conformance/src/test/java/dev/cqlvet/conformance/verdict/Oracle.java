package dev.cqlvet.conformance.verdict;

import com.datastax.oss.driver.api.core.DriverException;
import com.datastax.oss.driver.api.core.servererrors.QueryValidationException;
import dev.cqlvet.conformance.server.Keyspace;
import java.util.List;

/** Asks the server whether it takes a statement. One with markers is only prepared. */
record Oracle(Keyspace keyspace) {
  /** What the server says where the rows, the clock or the driver's settings are the cause. */
  private static final List<String> CIRCUMSTANTIAL =
      List.of(
          "list which is null",
          "out of bound",
          "Cannot page queries",
          "expiration date",
          "starting time is greater",
          "Invalid negative list index");

  enum Answer {
    ACCEPTS,
    REFUSES,
    /** The statement failed, but might not have on other data, or crashed the request. */
    UNDECIDED
  }

  record Reply(Answer answer, String reason) {}

  Reply ask(String cql) {
    try {
      if (cql.contains("?")) {
        keyspace.session().prepare(keyspace.statement(cql));
      } else {
        keyspace.execute(cql);
      }
      if (cql.startsWith("CREATE") && cql.contains(" INDEX ")) {
        keyspace.awaitIndexes();
      }
      return new Reply(Answer.ACCEPTS, "");
    } catch (DriverException e) {
      String reason = String.valueOf(e.getMessage());
      boolean refused =
          e instanceof QueryValidationException
              && CIRCUMSTANTIAL.stream().noneMatch(reason::contains);
      return new Reply(refused ? Answer.REFUSES : Answer.UNDECIDED, reason);
    }
  }
}
