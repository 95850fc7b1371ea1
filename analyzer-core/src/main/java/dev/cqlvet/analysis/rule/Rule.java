package dev.cqlvet.analysis.rule;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.RuleInfo;
import dev.cqlvet.analysis.result.RulePage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/**
 * One kind of defect. Rules run side by side and keep no state. A rule's page is the resource
 * {@code ID.md} beside it.
 */
public abstract class Rule implements RuleInfo {
  private final String id;
  private final Level level;

  protected Rule(String id, Level level) {
    this.id = id;
    this.level = level;
  }

  /** Reports each defect. Reports that start at one place become one finding. */
  public abstract void check(Program program, Findings findings);

  /** The ids of vaguer rules, whose findings about a statement give way to this one's. */
  public List<String> supersedes() {
    return List.of();
  }

  @Override
  public final String id() {
    return id;
  }

  @Override
  public final Level level() {
    return level;
  }

  @Override
  public RulePage page() {
    try (InputStream page = getClass().getResourceAsStream(id + ".md")) {
      return new RulePage(
          new String(Objects.requireNonNull(page, id + " has no page").readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public final String toString() {
    return id;
  }
}
