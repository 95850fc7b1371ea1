package dev.cqlvet.report.text;

import dev.cqlvet.analysis.result.Demonstration.Confirmed;
import dev.cqlvet.analysis.result.Demonstration.NotRun;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Trial;
import java.util.ArrayList;
import java.util.List;

/** Phrases that several formats share. */
public final class Wording {
  private static final int LONGEST_OUTCOME = 240;

  private Wording() {}

  /** A number with its noun, such as "1 file" or "2 files". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** What a finding's demonstration showed, in lines that need nothing beside them. */
  public static List<String> proof(Finding finding) {
    return switch (finding.demonstration().orElse(null)) {
      case null -> List.of();
      case NotRun(String reason) -> List.of("Not demonstrated: " + reason);
      case Confirmed confirmed -> proof(confirmed);
    };
  }

  private static List<String> proof(Confirmed confirmed) {
    List<String> lines = new ArrayList<>();
    lines.add("Run as written: " + outcome(confirmed.asWritten()));
    confirmed.fixed().ifPresent(fixed -> lines.add("With the fix: " + outcome(fixed)));
    confirmed.caveats().forEach(caveat -> lines.add("Note: " + caveat));
    return lines;
  }

  public static String help(Finding finding) {
    return "Help: " + finding.help();
  }

  /** What to call a fix, so that nobody takes an unsafe one for routine. */
  public static String kind(Fix fix) {
    return switch (fix.safety()) {
      case SAFE -> "fix";
      case UNSAFE -> "unsafe fix";
    };
  }

  /** The outcome of a run, short enough for a message. */
  public static String outcome(Trial trial) {
    return Printable.clipped(trial.outcome().summary(), LONGEST_OUTCOME);
  }
}
