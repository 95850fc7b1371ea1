package dev.cqlvet.cli;

import dev.cqlvet.analysis.settings.Gate;

/** How a command ended. */
enum ExitStatus {
  CLEAN(0),
  /** The user's code falls short. */
  FINDINGS(1),
  /** The tool could not do its job. */
  BROKEN(2);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }

  /** For a command that lists what a scan read, and does not judge it. */
  static ExitStatus ofListing(Gate gate) {
    return gate.isBroken() ? BROKEN : CLEAN;
  }

  static ExitStatus ofCheck(Gate gate) {
    return gate.fails() && !gate.isBroken() ? FINDINGS : ofListing(gate);
  }
}
