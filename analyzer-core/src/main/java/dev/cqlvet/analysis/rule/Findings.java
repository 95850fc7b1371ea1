package dev.cqlvet.analysis.rule;

import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Takes the reports of one rule. */
public final class Findings {
  private final List<Draft> drafts = new ArrayList<>();

  /**
   * Reports a defect; the calls that follow fill it in.
   *
   * @param at what a person would change
   * @param message what happens to the data, with names in backticks
   */
  public Draft report(Span at, String message) {
    Draft draft = new Draft(at, message);
    drafts.add(draft);
    return draft;
  }

  public List<Draft> drafts() {
    return Collections.unmodifiableList(drafts);
  }
}
