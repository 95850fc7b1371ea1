package dev.cqlvet.analysis.result;

import java.util.List;
import java.util.Optional;

/**
 * One defect.
 *
 * @param rule the rule that found it
 * @param level the rule's level under the scan's settings
 * @param message what happens to the data, on one line, with names in backticks
 * @param primary what a person would change
 * @param related the other places that make the case, none of them twice
 * @param help the remedy, on one line
 * @param fix the remedy as edits, where it is mechanical
 * @param demonstration the proof; empty where the rule has nothing to run
 */
public record Finding(
    RuleInfo rule,
    Level level,
    String message,
    Label primary,
    List<Label> related,
    String help,
    Optional<Fix> fix,
    Optional<Demonstration> demonstration) {

  public Finding {
    related = List.copyOf(related);
  }

  public Finding withoutFix() {
    return new Finding(
        rule, level, message, primary, related, help, Optional.empty(), demonstration);
  }

  public Finding with(Demonstration proof) {
    return new Finding(rule, level, message, primary, related, help, fix, Optional.of(proof));
  }
}
