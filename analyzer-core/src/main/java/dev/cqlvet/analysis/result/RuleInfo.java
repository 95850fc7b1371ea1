package dev.cqlvet.analysis.result;

/** What reports and settings know of a rule. */
public interface RuleInfo {
  /** The public name, such as {@code ttl-dropped}. */
  String id();

  /** The level of its findings where the settings give no other. */
  Level level();

  /** Reads its page. */
  RulePage page();
}
