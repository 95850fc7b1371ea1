package dev.cqlvet.maven.job;

import dev.cqlvet.analysis.settings.Choices;
import dev.cqlvet.analysis.settings.Ignore;
import dev.cqlvet.analysis.settings.SettingsException;
import dev.cqlvet.rules.Catalogue;
import dev.cqlvet.source.project.Glob;
import java.io.Serializable;
import java.nio.file.Path;

/** An {@code <ignore>} in a POM, which Maven fills in. */
public final class IgnoreParameter implements Serializable {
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

  Ignore toIgnore(Path top) {
    if (path.isBlank() || rule.isBlank() || reason.isBlank()) {
      throw new SettingsException("an ignore needs a path, a rule and a reason: PATH:RULE:REASON");
    }
    return new Ignore(
        new Glob(top, path), Choices.rules(Catalogue.rules()).named(rule).id(), reason);
  }
}
