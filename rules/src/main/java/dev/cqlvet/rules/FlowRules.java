package dev.cqlvet.rules;

import dev.cqlvet.analysis.rule.Rule;
import java.util.List;

/** The rules about the flow of Java code. */
final class FlowRules {
  private FlowRules() {}

  static List<Rule> all() {
    return List.of();
  }
}
