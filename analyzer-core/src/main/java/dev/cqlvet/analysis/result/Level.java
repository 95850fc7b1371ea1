package dev.cqlvet.analysis.result;

import java.util.Locale;

/** How much a finding matters, from least to most. */
public enum Level {
  /** Costs speed, or depends on intent that the code does not show. */
  NOTE,
  /** Silently loses or corrupts data under a stated condition. */
  WARNING,
  /** Fails or misbehaves every time that it runs. */
  ERROR;

  public boolean isAtLeast(Level other) {
    return compareTo(other) >= 0;
  }

  /** The name as users write and read it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
