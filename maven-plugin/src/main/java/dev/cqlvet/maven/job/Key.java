package dev.cqlvet.maven.job;

/** What a {@link Request} can say. An entry has one value, unless others are named here. */
public enum Key {
  /** The top of the whole project, even if Maven was started in one of its modules. */
  TOP,
  /** Together the roots hold every module, since the schema may be in any of them. */
  ROOT,
  /** A module whose findings are wanted. */
  MODULE,
  DIALECT,
  SCHEMA,
  SCHEMA_COMPLETE,
  EXCLUDE,
  BASELINE,
  /** A rule and its level. */
  RULE,
  /** A name and its value. */
  VARIABLE,
  /** A path, a rule and a reason. */
  IGNORE,
  LEVEL,
  FAIL_ON,
  MIN_UNDERSTOOD,
  REPORT,
  DEMOS
}
