package dev.cqlvet.report.sarif;

import de.jcup.sarif_2_1_0.model.ArtifactChange;
import de.jcup.sarif_2_1_0.model.CodeFlow;
import de.jcup.sarif_2_1_0.model.Location;
import de.jcup.sarif_2_1_0.model.PartialFingerprints;
import de.jcup.sarif_2_1_0.model.Replacement;
import de.jcup.sarif_2_1_0.model.Result;
import de.jcup.sarif_2_1_0.model.ThreadFlow;
import de.jcup.sarif_2_1_0.model.ThreadFlowLocation;
import dev.cqlvet.analysis.fix.FileChange;
import dev.cqlvet.analysis.result.Demonstration.Confirmed;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.result.Trial;
import dev.cqlvet.report.text.Printable;
import dev.cqlvet.report.text.Wording;
import java.util.ArrayList;
import java.util.List;

/** Turns findings into SARIF results. */
final class SarifResults {
  private static final String FINGERPRINT_KEY = "cqlvetFingerprint/v1";

  /** Leaves room for both outcomes within the length that readers show. */
  private static final int LONGEST_MESSAGE = 480;

  private final List<String> ruleIds;

  /** Takes the ids of the run's rules, in their order. */
  SarifResults(List<String> ruleIds) {
    this.ruleIds = ruleIds;
  }

  Result of(Finding finding, String fingerprint) {
    Result result = new Result();
    result.setRuleId(finding.rule().id());
    result.setRuleIndex(ruleIds.indexOf(finding.rule().id()));
    result.setLevel(Result.Level.fromValue(finding.level().toString()));
    result.setMessage(Messages.of(message(finding)));
    result.getLocations().add(Locations.of(finding.primary().span(), finding.primary().text()));
    for (Label related : finding.related()) {
      Location location = Locations.of(related.span(), related.text());
      location.setId(result.getRelatedLocations().size() + 1);
      result.getRelatedLocations().add(location);
    }
    result.setPartialFingerprints(new PartialFingerprints());
    result.getPartialFingerprints().setAdditionalProperty(FINGERPRINT_KEY, fingerprint);
    if (finding.demonstration().orElse(null) instanceof Confirmed confirmed) {
      Trial asWritten = confirmed.asWritten();
      addFlow(result, "As written", asWritten);
      confirmed.fixed().ifPresent(fixed -> addFlow(result, "With the fix", fixed));
    }
    finding.fix().ifPresent(fix -> result.getFixes().add(fix(fix)));
    return result;
  }

  /** IntelliJ shows nothing but the message, so it holds the outcome and the remedy too. */
  private static List<String> message(Finding finding) {
    List<String> lines = new ArrayList<>();
    lines.add(Printable.clipped(finding.message(), LONGEST_MESSAGE));
    lines.addAll(Wording.proof(finding));
    lines.add(Wording.help(finding));
    return lines;
  }

  private static void addFlow(Result result, String title, Trial trial) {
    ThreadFlow thread = new ThreadFlow();
    for (Trial.Step step : trial.steps()) {
      String note = step.note().isEmpty() ? "" : " -- " + step.note();
      boolean last = thread.getLocations().size() == trial.steps().size() - 1;
      String outcome = last ? " => " + Wording.outcome(trial) : "";
      String cql = Printable.clipped(step.cql(), LONGEST_MESSAGE);
      ThreadFlowLocation location = new ThreadFlowLocation();
      location.setLocation(Locations.of(step.location(), cql + note + outcome));
      thread.getLocations().add(location);
    }
    // The schema allows no flow without steps.
    if (!thread.getLocations().isEmpty()) {
      CodeFlow flow = new CodeFlow();
      flow.setMessage(Messages.of(title + ": " + Wording.outcome(trial)));
      flow.getThreadFlows().add(thread);
      result.getCodeFlows().add(flow);
    }
  }

  private static de.jcup.sarif_2_1_0.model.Fix fix(Fix fix) {
    var sarif = new de.jcup.sarif_2_1_0.model.Fix();
    sarif.setDescription(Messages.of(Wording.kind(fix) + ": " + fix.title()));
    for (FileChange change : FileChange.of(fix.edits())) {
      ArtifactChange artifact = new ArtifactChange();
      artifact.setArtifactLocation(Locations.artifact(change.file().path()));
      // Last first, so that the places hold for a reader that applies one after the other.
      artifact.setReplacements(
          change.edits().reversed().stream().map(SarifResults::replacement).toList());
      sarif.getArtifactChanges().add(artifact);
    }
    return sarif;
  }

  private static Replacement replacement(Fix.Edit edit) {
    Replacement replacement = new Replacement();
    replacement.setDeletedRegion(Locations.region(edit.span()));
    replacement.setInsertedContent(Locations.content(edit.replacement()));
    return replacement;
  }
}
