package dev.cqlvet.semantics.typed;

import dev.cqlvet.cql.ast.Range;
import java.util.List;

/** What a write demands of the row. Its range starts at IF. */
public sealed interface Condition {
  Range range();

  /** {@code IF EXISTS}. */
  record Exists(Range range) implements Condition {}

  /** {@code IF NOT EXISTS}. */
  record NotExists(Range range) implements Condition {}

  /** {@code IF a = 1 AND …}. */
  record Tests(List<Restriction> tests, Range range) implements Condition {}
}
