package dev.cqlvet.maven;

import dev.cqlvet.maven.job.Key;
import dev.cqlvet.maven.job.Request;

/** An {@code <ignore>} in a POM, which Maven fills in. */
public final class IgnoreParameter {
  private String path = "";
  private String rule = "";
  private String reason = "";

  public IgnoreParameter() {}

  /** Takes {@code PATH:RULE:REASON}, the form that a property has. */
  public void set(String text) {
    String[] parts = text.split(":", 3);
    if (parts.length == 3) {
      path = parts[0];
      rule = parts[1];
      reason = parts[2];
    }
  }

  void addTo(Request request) {
    request.add(Key.IGNORE, path, rule, reason);
  }
}
