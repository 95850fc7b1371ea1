package dev.cqlvet.report.sarif;

import static dev.cqlvet.analysis.result.Samples.at;
import static dev.cqlvet.analysis.result.Samples.finding;
import static dev.cqlvet.analysis.result.Samples.resultOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import de.jcup.sarif_2_1_0.model.SarifSchema210;
import dev.cqlvet.analysis.result.Samples;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.report.Format;
import dev.cqlvet.report.Written;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.SourceFile;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SarifReportTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Schema OASIS =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
          .getSchema(SarifReportTest.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json"));

  /** The only run of a log, once the log has passed the schema and sarif-java's own reader. */
  private static JsonNode run(ScanResult result) throws IOException {
    String log = Written.as(Format.SARIF, result);
    assertThat(OASIS.validate(log, InputFormat.JSON)).isEmpty();
    assertThat(JSON.readValue(log, SarifSchema210.class).getRuns()).hasSize(1);
    return JSON.readTree(log).at("/runs/0");
  }

  @Test
  void aCleanScanHasAnEmptyArrayOfResults() throws IOException {
    assertThat(run(resultOf()).get("results")).hasToString("[]");
  }

  @Test
  void eachRuleHasALevelDescriptionsAndHelp() throws IOException {
    JsonNode rule = run(Samples.full()).at("/tool/driver/rules/1");
    assertThat(rule.at("/defaultConfiguration/level").asText()).isEqualTo("warning");
    assertThat(rule.at("/shortDescription/text").asText()).isEqualTo("About `ttl-dropped`.");
    assertThat(rule.at("/fullDescription/text").asText()).isEqualTo("Data is lost.");
    assertThat(rule.at("/help/text").asText()).isEqualTo("About `ttl-dropped`.\n\nData is lost.");
    assertThat(rule.at("/help/markdown").asText()).isEqualTo(Samples.TTL_DROPPED.page().markdown());
  }

  @Test
  void aResultStatesItsOutcomeAndPlace() throws IOException {
    JsonNode run = run(Samples.full());
    JsonNode result = run.at("/results/1");
    assertThat(run.get("columnKind").asText()).isEqualTo("utf16CodeUnits");
    assertThat(result.get("level").asText()).isEqualTo("warning");
    assertThat(result.get("ruleIndex").asInt()).isEqualTo(1);
    assertThat(result.at("/message/text").asText())
        .isEqualTo(
            """
            this UPDATE makes `auth` permanent in a row that expires
            Run as written: id=1  auth='b'  user_id=null
            With the fix: (no rows)
            Note: the table `sessions` is inferred from the statements
            Help: add `USING TTL ?` with the row's remaining TTL\
            """);
    assertThat(result.at("/relatedLocations/0/physicalLocation/region"))
        .isEqualTo(
            JSON.readTree(
                """
                {"startLine": 3, "startColumn": 68, "endLine": 3, "endColumn": 82,
                 "snippet": {"text": "USING TTL 3600"}}
                """));
    assertThat(result.get("partialFingerprints").fieldNames())
        .toIterable()
        .containsExactly("cqlvetFingerprint/v1");
  }

  @Test
  void theFirstCodeFlowIsTheRunAsWritten() throws IOException {
    JsonNode steps = run(Samples.full()).at("/results/1/codeFlows/0/threadFlows/0/locations");
    assertThat(steps.findValuesAsText("startLine")).containsExactly("3", "7", "7", "7");
    assertThat(steps.at("/3/location/message/text").asText())
        .isEqualTo("SELECT * FROM sessions WHERE id = 1; => id=1  auth='b'  user_id=null");
  }

  @Test
  void offersTheFix() throws IOException {
    JsonNode fix = run(Samples.full()).at("/results/1/fixes/0");
    assertThat(fix.at("/description/text").asText()).isEqualTo("unsafe fix: add `USING TTL 3600`");
    assertThat(fix.at("/artifactChanges/0/replacements"))
        .isEqualTo(
            JSON.readTree(
                """
                [{"deletedRegion": {"startLine": 7, "startColumn": 38, "endLine": 7, "endColumn": 41},
                  "insertedContent": {"text": "USING TTL 3600 SET"}}]
                """));
  }

  @ParameterizedTest
  @CsvSource({
    "données/first seed.cql, donn%C3%A9es/first%20seed.cql",
    "c++/100%#1?.cql, c%2B%2B/100%25%231%3F.cql",
    "a:b/[x]😀.cql, a%3Ab/%5Bx%5D%F0%9F%98%80.cql",
    "a%2Fb.cql, a%252Fb.cql"
  })
  void percentEncodesPaths(String path, String uri) throws IOException {
    JsonNode run = run(resultOf(finding(at(new SourceFile(path, "x"), "x"))));
    assertThat(run.at("/results/0").findValuesAsText("uri")).containsExactly(uri);
    assertThat(URI.create(uri).getPath()).isEqualTo(path);
  }

  @Test
  void aLongMessageLeavesRoomForBothOutcomes() throws IOException {
    String message = run(Samples.quoting("x".repeat(3000))).at("/results/0/message/text").asText();
    assertThat(message).hasSize(1024).contains("Run as written: refused: x", "With the fix: x");
  }

  @Test
  void textFromFilesMakesNoLinkAndNoPlaceholder() throws IOException {
    JsonNode run = run(Samples.quoting("l[0] [a](1) {0}"));
    assertThat(run.findValues("message"))
        .hasSizeGreaterThan(5)
        .allSatisfy(
            message -> assertThat(message.get("text").asText()).contains("l[0] [a] (1) { 0 }"));
  }

  @Test
  void gapsAreNotificationsAndOnlyACrashFailsTheRun() throws IOException {
    JsonNode invocation = run(Samples.full()).at("/invocations/0");
    assertThat(invocation.get("executionSuccessful").asBoolean()).isTrue();
    assertThat(invocation.at("/toolExecutionNotifications/0/message/text").asText())
        .isEqualTo("old/dump.cql: permission denied");
    List<Problem> crash = List.of(new Problem(Problem.Kind.CRASH, "A.java", "a rule failed"));
    JsonNode crashed =
        run(new ScanResult(List.of(), List.of(), List.of(), "", Samples.ONE_FILE, crash));
    assertThat(crashed.at("/invocations/0/executionSuccessful")).hasToString("false");
    assertThat(crashed.findValuesAsText("level")).containsExactly("error");
  }
}
