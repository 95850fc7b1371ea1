package dev.cqlvet.analysis.demo;

/** Ends the building of a demonstration, which is then reported as not run. */
public final class CannotRun extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String reason;

  public CannotRun(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }

  String reason() {
    return reason;
  }
}
