package dev.cqlvet.analysis.settings;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.ListedStatement.Status;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.source.Problem;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Whether a scan passes under its settings, decided once for every front end.
 *
 * @param settings those of the scan
 * @param result what it found
 */
public record Gate(Settings settings, ScanResult result) {
  /** Whether the tool failed at its job, whatever it found. */
  public boolean isBroken() {
    return result.problems().stream().anyMatch(this::isFatal);
  }

  /** A crash is fatal, and so is a path that the user named and that cannot be read. */
  public boolean isFatal(Problem problem) {
    return switch (problem.kind()) {
      case CRASH -> true;
      case UNREADABLE -> isNamed(problem.path());
      case UNPARSABLE, LIMIT -> false;
    };
  }

  /** Whether the scanned code falls short of the settings. */
  public boolean fails() {
    return failingFindings() > 0 || shortfall().isPresent();
  }

  /** The findings at or above {@code fail-on}, shown or not. */
  public long failingFindings() {
    Stream<Level> levels =
        Stream.concat(
            result.findings().stream().map(Finding::level), result.counts().hidden().stream());
    return settings
        .failOn()
        .map(least -> levels.filter(level -> level.isAtLeast(least)).count())
        .orElse(0L);
  }

  /** Why the scan is below {@code min-understood}, if it is. A scan that found no CQL is. */
  public Optional<String> shortfall() {
    long all = result.statements().size();
    long understood = all - result.count(Status.UNKNOWN);
    double share = all == 0 ? 0 : (double) understood / all;
    if (share >= settings.minUnderstood()) {
      return Optional.empty();
    }
    String least = BigDecimal.valueOf(settings.minUnderstood()).toPlainString();
    return Optional.of(
        understood
            + " of "
            + all
            + " statements were understood, and `min-understood` is "
            + least);
  }

  private boolean isNamed(String path) {
    return Stream.of(settings.scope().files(), settings.scope().directories(), settings.schema())
        .<Path>mapMulti(Iterable::forEach)
        .anyMatch(named -> settings.scope().display(named).equals(path));
  }
}
