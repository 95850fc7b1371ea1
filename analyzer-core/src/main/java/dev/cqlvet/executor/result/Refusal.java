package dev.cqlvet.executor.result;

/** Ends a statement early. Whoever throws it has not yet changed anything. */
public final class Refusal extends RuntimeException {
  private final Outcome outcome;

  private Refusal(Outcome outcome) {
    super(outcome.toString(), null, false, false);
    this.outcome = outcome;
  }

  /** The server refuses the statement, for a reason that shows only when it runs. */
  public static Refusal rejected(String message) {
    return new Refusal(new Outcome.Rejected(message));
  }

  /** Any answer would be a guess. */
  public static Refusal notModelled(String feature) {
    return new Refusal(new Outcome.NotModelled(feature));
  }

  public Outcome outcome() {
    return outcome;
  }
}
