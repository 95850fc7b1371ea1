package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.Span;

/** An option that is set on a statement, outside its text, or as the driver's default. */
public record Setting(Option option, Value value, Span at, When when)
    implements When.Limited<Setting> {
  /** The options that bear on what a statement does. */
  public enum Option {
    /** A boolean. Where the query builder decides it, it is set at the chain. */
    IDEMPOTENT,
    /** A {@link Value.Named} level. */
    CONSISTENCY,
    /** {@code setQueryTimestamp}, or {@code setDefaultTimestamp} on driver 3. */
    TIMESTAMP,
    PAGE_SIZE,
    PAGING_STATE,
    /** The name of an execution profile. */
    PROFILE,
    /** A boolean: whether a null property is written as null rather than left unset. */
    WRITES_NULLS
  }

  public Setting(Option option, Value value, Span at) {
    this(option, value, at, When.ALWAYS);
  }

  @Override
  public Setting only(When other) {
    return new Setting(option, value, at, other);
  }
}
