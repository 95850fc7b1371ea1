package dev.cqlvet.conformance.verdict;

import com.datastax.oss.driver.api.core.DriverException;
import com.datastax.oss.driver.api.core.servererrors.QueryValidationException;
import dev.cqlvet.conformance.server.Keyspace;
import java.util.List;
import java.util.regex.Pattern;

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

  /** What it says only of a write that it applies, which under a condition depends on the rows. */
  private static final List<String> WHEN_APPLIED =
      List.of(
          "A TTL must be",
          "ttl is too large",
          "Invalid null map key",
          "Invalid null value for list index",
          "Invalid null set element",
          "not a valid binary representation",
          "Range deletions are not supported",
          "Invalid empty or null value");

  /** What it says of a test that it comes to, which among several depends on the rows. */
  private static final List<String> WHEN_TESTED =
      List.of("Invalid comparison with", "element access");

  private static final Pattern CONDITIONAL = Pattern.compile("(?s)(?!CREATE|ALTER|DROP).* IF .*");
  private static final Pattern SEVERAL_TESTS = Pattern.compile(" IF [^;]* AND | IF .* IF ");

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
      boolean refused = e instanceof QueryValidationException && !isCircumstantial(cql, reason);
      return new Reply(refused ? Answer.REFUSES : Answer.UNDECIDED, reason);
    }
  }

  private static boolean isCircumstantial(String cql, String reason) {
    return CIRCUMSTANTIAL.stream().anyMatch(reason::contains)
        || (CONDITIONAL.matcher(cql).matches() && WHEN_APPLIED.stream().anyMatch(reason::contains))
        || (SEVERAL_TESTS.matcher(cql).find() && WHEN_TESTED.stream().anyMatch(reason::contains));
  }
}
