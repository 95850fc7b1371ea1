package dev.cqlvet.rules;

import dev.cqlvet.analysis.rule.Rule;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Every rule. */
public final class Catalogue {
  private Catalogue() {}

  /** In order of id. */
  public static List<Rule> rules() {
    return FlowRules.all().stream().sorted(Comparator.comparing(Rule::id)).toList();
  }

  public static Optional<Rule> find(String id) {
    return rules().stream().filter(rule -> rule.id().equals(id)).findFirst();
  }
}
