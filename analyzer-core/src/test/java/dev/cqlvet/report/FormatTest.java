package dev.cqlvet.report;

import static dev.cqlvet.analysis.result.Samples.at;
import static dev.cqlvet.analysis.result.Samples.every;
import static dev.cqlvet.analysis.result.Samples.finding;
import static dev.cqlvet.analysis.result.Samples.resultOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Samples;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.report.json.StatementsJson;
import dev.cqlvet.report.text.Palette;
import dev.cqlvet.report.text.StatementList;
import dev.cqlvet.source.SourceFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FormatTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @ParameterizedTest
  @EnumSource(names = {"TEXT", "LINE", "JSON", "GITHUB", "GITLAB"})
  void writesTheStoredReport(Format format) throws IOException {
    assertThat(Written.as(format, Samples.full())).isEqualTo(stored("report." + format));
  }

  @Test
  void listsStatements() throws IOException {
    ScanResult result = Samples.full();
    assertThat(Written.by(out -> StatementList.write(result, Palette.PLAIN, out)))
        .isEqualTo(stored("statements.text"));
    assertThat(Written.by(out -> StatementsJson.write(result.statements(), out)))
        .isEqualTo(stored("statements.json"));
  }

  @ParameterizedTest
  @EnumSource
  void colourAddsNothingButColourAndTheWriterStaysOpen(Format format) throws IOException {
    StringWriter text = new StringWriter();
    try (BufferedWriter out = new BufferedWriter(text)) {
      format.write(Samples.full(), Palette.COLOUR, out);
      out.write("more");
    }
    assertThat(text.toString().contains("\033["))
        .isEqualTo(format == Format.TEXT || format == Format.LINE);
    assertThat(text.toString().replaceAll("\033\\[[0-9;]+m", ""))
        .isEqualTo(Written.as(format, Samples.full()) + "more");
  }

  @Property(tries = 200, seed = "1")
  void textFromFilesStaysText(@ForAll("awkward") String text) throws IOException {
    ScanResult result = Samples.quoting(text);
    for (Format format : List.of(Format.TEXT, Format.LINE, Format.GITHUB, Format.HTML)) {
      assertThat(Written.as(format, result)).doesNotContainPattern("[\\p{Cc}\\u202E&&[^\n]]");
    }
    assertThat(Written.by(out -> StatementList.write(result, Palette.PLAIN, out)))
        .doesNotContainPattern("[\\p{Cc}\\u202E&&[^\n]]");
    assertThat(Written.as(Format.LINE, result)).hasLineCount(1);
    assertThat(Written.as(Format.GITHUB, result))
        .matches("::warning title=[^,:]+,file=[^,:]+(,\\w+=\\d+)+::[^\n]+\n");
    assertThat(Written.as(Format.HTML, result))
        .doesNotContain("<img")
        .containsOnlyOnce("</script>");
    assertThat(JSON.readTree(Written.as(Format.JSON, result)).at("/findings/0/help").asText())
        .isEqualTo(text);
  }

  @Provide
  Arbitrary<String> awkward() {
    return Arbitraries.of(
            "a",
            " ",
            "\t",
            "\n",
            "\r",
            "\r\n",
            "\033[2J",
            "\0",
            "\u009b",
            "\u202e",
            "`",
            "\"",
            "\\",
            "%0A",
            "%s",
            "$1",
            "::",
            ",",
            "<img src=x>",
            "</script>",
            "😀",
            "表")
        .list()
        .ofMinSize(1)
        .ofMaxSize(8)
        .map(parts -> String.join("", parts));
  }

  @Test
  void githubEscapesItsOwnSyntaxAndGivesNoColumnsForSeveralLines() {
    SourceFile file = new SourceFile("a,b:100%.cql", "one\ntwo");
    assertThat(Written.as(Format.GITHUB, resultOf(finding(at(file, "ne\ntw"), "50%0A"))))
        .isEqualTo(
            "::warning title=cqlvet ttl-dropped,file=a%2Cb%3A100%25.cql,line=1,endLine=2"
                + "::a,b:100%25.cql:1:2: 50%250A%0AHelp: mend it\n");
  }

  @Test
  void gitlabTellsEqualFindingsApart() throws IOException {
    List<SourceFile> files =
        List.of(new SourceFile("a.cql", "x x"), new SourceFile("b.cql", "x x"));
    Finding[] findings =
        files.stream()
            .flatMap(file -> every(file, "x").stream())
            .map(Samples::finding)
            .toArray(Finding[]::new);
    assertThat(
            JSON.readTree(Written.as(Format.GITLAB, resultOf(findings)))
                .findValuesAsText("fingerprint"))
        .hasSize(4)
        .doesNotHaveDuplicates();
  }

  @Test
  void writesTwoScriptsForEachDemonstration(@TempDir Path temporary) throws IOException {
    List<Finding> findings = Samples.full().findings();
    Finding odd = Samples.quoting("b/../c d").findings().getFirst();
    Path directory = temporary.resolve("new/demos");
    DemoScripts.write(resultOf(findings.getFirst(), findings.getLast(), odd, odd), directory);
    assertThat(directory.toFile().list())
        .containsExactlyInAnyOrder(
            "ttl-dropped-Sessions-7.cql",
            "ttl-dropped-Sessions-7.fixed.cql",
            "ttl-dropped-c_d-1.cql",
            "ttl-dropped-c_d-1.fixed.cql",
            "ttl-dropped-c_d-1-2.cql",
            "ttl-dropped-c_d-1-2.fixed.cql");
    assertThat(directory.resolve("ttl-dropped-Sessions-7.cql")).hasContent("-- as written");
    assertThat(directory.resolve("ttl-dropped-Sessions-7.fixed.cql")).hasContent("-- fixed");
  }

  private static String stored(String name) throws IOException {
    try (InputStream in = FormatTest.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
