package dev.cqlvet.report.sarif;

import de.jcup.sarif_2_1_0.model.Invocation;
import de.jcup.sarif_2_1_0.model.MultiformatMessageString;
import de.jcup.sarif_2_1_0.model.Notification;
import de.jcup.sarif_2_1_0.model.PropertyBag;
import de.jcup.sarif_2_1_0.model.ReportingConfiguration;
import de.jcup.sarif_2_1_0.model.ReportingDescriptor;
import de.jcup.sarif_2_1_0.model.Run;
import de.jcup.sarif_2_1_0.model.SarifSchema210;
import de.jcup.sarif_2_1_0.model.Tool;
import de.jcup.sarif_2_1_0.model.ToolComponent;
import dev.cqlvet.analysis.baseline.Fingerprint;
import dev.cqlvet.analysis.result.RuleInfo;
import dev.cqlvet.analysis.result.RulePage;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.report.json.JsonObject;
import dev.cqlvet.report.json.JsonReport;
import dev.cqlvet.report.text.Printable;
import dev.cqlvet.source.Problem;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.List;

/** A SARIF log with one run: the rules, the findings, and the files that could not be analysed. */
public final class SarifReport {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private SarifReport() {}

  public static void write(ScanResult result, String version, Writer out) throws IOException {
    SarifSchema210 log = new SarifSchema210();
    log.set$schema(URI.create(SCHEMA));
    log.setVersion(SarifSchema210.Version._2_1_0);
    log.getRuns().add(run(result, version));
    JsonObject.write(SarifTree.of(log), out);
  }

  private static Run run(ScanResult result, String version) {
    Run run = new Run();
    run.setTool(tool(result.rules(), version));
    run.getInvocations().add(invocation(result.problems()));
    run.setColumnKind(Run.ColumnKind.UTF_16_CODE_UNITS);
    run.getNewlineSequences().add("\r");
    List<String> ids = result.rules().stream().map(RuleInfo::id).toList();
    run.setResults(Fingerprint.identify(result.findings(), new SarifResults(ids)::of));
    run.setProperties(new PropertyBag());
    run.getProperties().setAdditionalProperty("summary", JsonReport.summary(result));
    return run;
  }

  private static Tool tool(List<RuleInfo> rules, String version) {
    ToolComponent driver = new ToolComponent();
    driver.setName("cqlvet");
    driver.setVersion(version);
    driver.setSemanticVersion(version);
    rules.forEach(rule -> driver.getRules().add(descriptor(rule)));
    Tool tool = new Tool();
    tool.setDriver(driver);
    return tool;
  }

  private static ReportingDescriptor descriptor(RuleInfo rule) {
    RulePage page = rule.page();
    String summary = page.summary();
    String description = page.description();
    ReportingDescriptor descriptor = new ReportingDescriptor();
    descriptor.setId(rule.id());
    descriptor.setShortDescription(text(summary));
    descriptor.setFullDescription(text(description));
    descriptor.setHelp(text(summary + "\n\n" + description));
    descriptor.getHelp().setMarkdown(page.markdown());
    ReportingConfiguration configuration = new ReportingConfiguration();
    configuration.setLevel(ReportingConfiguration.Level.fromValue(rule.level().toString()));
    descriptor.setDefaultConfiguration(configuration);
    return descriptor;
  }

  private static MultiformatMessageString text(String text) {
    MultiformatMessageString message = new MultiformatMessageString();
    message.setText(Printable.clipped(text, Messages.LONGEST));
    return message;
  }

  private static Invocation invocation(List<Problem> problems) {
    Invocation invocation = new Invocation();
    invocation.setExecutionSuccessful(problems.stream().noneMatch(SarifReport::isCrash));
    invocation.setToolExecutionNotifications(
        problems.stream().map(SarifReport::notification).toList());
    return invocation;
  }

  private static Notification notification(Problem problem) {
    Notification notification = new Notification();
    notification.setLevel(isCrash(problem) ? Notification.Level.ERROR : Notification.Level.WARNING);
    notification.setMessage(Messages.of(problem.path() + ": " + problem.message()));
    notification.getLocations().add(Locations.ofFile(problem.path()));
    return notification;
  }

  private static boolean isCrash(Problem problem) {
    return problem.kind() == Problem.Kind.CRASH;
  }
}
