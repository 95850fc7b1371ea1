package dev.cqlvet.executor;

import dev.cqlvet.executor.function.Clock;
import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.script.Consistency;
import dev.cqlvet.executor.script.Directive;
import dev.cqlvet.executor.script.Request;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;

/**
 * How the driver sends one statement.
 *
 * @param timestamp of its writes, unless it has its own or a condition
 * @param consistency how many replicas must answer
 * @param pageSize how many rows are read: empty for all pages, and 0 with paging turned off
 */
record Delivery(long timestamp, Consistency consistency, OptionalInt pageSize) {
  static Delivery of(Request request, Clock clock, Shell shell) {
    long behind =
        request
            .directive(Directive.ClockBehind.class)
            .map(late -> TimeUnit.MICROSECONDS.convert(late.time()))
            .orElse(0L);
    return new Delivery(
        request
            .directive(Directive.Timestamp.class)
            .map(Directive.Timestamp::micros)
            .orElse(clock.micros() - behind),
        request
            .directive(Directive.Level.class)
            .map(Directive.Level::consistency)
            .orElse(shell.consistency()),
        request
            .directive(Directive.PageSize.class)
            .map(size -> OptionalInt.of(size.rows()))
            .orElse(shell.pageSize()));
  }

  boolean isPaged() {
    return pageSize.orElse(1) > 0;
  }

  Outcome.Rows read(Outcome.Rows all) {
    int size = pageSize.orElse(0);
    return size == 0 || all.rows().size() <= size
        ? all
        : new Outcome.Rows(all.columns(), all.rows().subList(0, size), all.rows().size() - size);
  }
}
