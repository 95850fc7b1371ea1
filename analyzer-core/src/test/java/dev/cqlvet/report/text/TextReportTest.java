package dev.cqlvet.report.text;

import static dev.cqlvet.analysis.result.Samples.at;
import static dev.cqlvet.analysis.result.Samples.finding;
import static dev.cqlvet.analysis.result.Samples.resultOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.ListedStatement;
import dev.cqlvet.analysis.result.RuleInfo;
import dev.cqlvet.analysis.result.Samples;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.report.Written;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextReportTest {
  @ParameterizedTest
  @CsvSource(
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        "ab ,xyz,3,3",
        "\t\tab,x\ty,10,6",
        "表示,表,4,2",
        "かな한Ａ,x,8,1",
        "😀,😁,2,2",
        "𝒜,𝒝,1,1",
        "e\u0301,a\u0301,1,1",
        "🇩🇪,x,2,1",
        "\033,x,8,1",
        "\u202e,x,8,1"
      })
  void caretsStandUnderTheMarkedCharacters(String before, String marked, int indent, int carets) {
    SourceFile file = new SourceFile("a.cql", before + marked + ";");
    assertThat(code(file.span(before.length(), before.length() + marked.length())))
        .endsWith("   | " + " ".repeat(indent) + "^".repeat(carets) + " here\n");
  }

  @Test
  void anEmptySpanAtTheEndOfTheFileGetsOneCaret() {
    assertThat(code(new SourceFile("a.cql", "SELECT").span(6, 6)))
        .isEqualTo(" 1 | SELECT\n   |       ^ here\n");
  }

  @Test
  void aTallSpanLosesItsMiddle() {
    SourceFile file =
        new SourceFile("a.cql", "\n".repeat(94) + "x a\r\n  b\r\n\r\nd\ne\nf\ng\nh\ni y\n");
    assertThat(code(file.span(at(file, "a").start(), at(file, "i").end())))
        .isEqualTo(
            """
             95 | x a
                |   ^
             96 |   b
                |   ^
             97 |
             98 | d
                | ^
            ...
            102 | h
                | ^
            103 | i y
                | ^ here
            """);
  }

  @Test
  void aLongLineIsCutDownToTheMarkedPart() {
    SourceFile file = new SourceFile("a.cql", "a".repeat(1_000_000) + "XY" + "b".repeat(1_000_000));
    assertThat(code(at(file, "XY")))
        .isEqualTo(
            " 1 | ...%sXY%s...\n   | %s^^ here\n"
                .formatted("a".repeat(30), "b".repeat(30), " ".repeat(33)));
  }

  @Test
  void cuttingSplitsNoCharacter() {
    String wide = "😀".repeat(200);
    SourceFile file = new SourceFile("a.cql", wide + "a<" + wide + ">a" + wide);
    String code = code(file.span(at(file, "<").start(), at(file, ">").end()));
    assertThat(code).doesNotContain("U+").hasSizeLessThan(400);
    assertThat(UTF_8.newEncoder().canEncode(code)).isTrue();
  }

  @Test
  void theSummarySaysWhenNothingWasRead() {
    assertThat(Summary.lines(resultOf(), FrontEnd.COMMAND_LINE))
        .containsExactly("No CQL was found in 1 file, so nothing was checked.");
  }

  @Test
  void aCleanSummarySaysHowMuchWasUnderstood() {
    List<ListedStatement> statements = Samples.full().statements().subList(0, 2);
    assertThat(
            Summary.lines(
                new ScanResult(List.of(), List.of(), statements, "", Samples.ONE_FILE, List.of()),
                FrontEnd.COMMAND_LINE))
        .containsExactly("No findings in 1 file. 2 statements, all fully understood.");
  }

  @Test
  void theSummaryAdvisesInItsFrontEndsWords() {
    FrontEnd other = new FrontEnd("LEVEL=", "SCHEMA", "BASELINE", "FIX");
    assertThat(String.join("\n", Summary.lines(Samples.full(), other)))
        .contains("`LEVEL=note`", "`SCHEMA`", "`BASELINE`", "`FIX");
  }

  @Test
  void listsRulesInColumns() {
    assertThat(Written.by(out -> RuleList.write(Samples.RULES, Palette.PLAIN, out)))
        .isEqualTo(
            """
            syntax-error        error    About `syntax-error`.
            ttl-dropped         warning  About `ttl-dropped`.
            unused-suppression  note     About `unused-suppression`.
            """);
  }

  @Test
  void explainsARule() {
    RuleInfo rule =
        Samples.rule(
            "a-rule",
            Level.NOTE,
            """
            # a-rule

            A *short* [summary](other.md).

            ## What goes wrong

            A paragraph is filled up to eighty columns,
            but a piece of code such as `USING TTL 0` is never broken.

            - An item that is long enough to need a second line gets that line indented under its text.
            - Another.

            1. First.

            | Type | Getter |
            |---|---|
            | `bigint` | `getLong` |

            ```cql schema
            SELECT *

            FROM t;
            ```
            """);
    SourceFile file = new SourceFile("a.cql", "x");
    assertThat(
            Written.by(out ->
                Explanation.write(rule, List.of(finding(at(file, "x"))), Palette.PLAIN, out)))
        .isEqualTo(
            """
            a-rule
            ======

            A short summary.

            Default level: note.

            What goes wrong
            ---------------

            A paragraph is filled up to eighty columns, but a piece of code such as
            `USING TTL 0` is never broken.

            - An item that is long enough to need a second line gets that line indented
              under its text.
            - Another.

            1. First.

                Type      Getter
                `bigint`  `getLong`

                SELECT *

                FROM t;

            The flagged example, scanned just now
            -------------------------------------

            warning[ttl-dropped]: it goes wrong
              --> a.cql:1:1
               |
             1 | x
               | ^ here
               = help: mend it
            """);
  }

  /** The quoted lines and their carets. */
  private static String code(Span span) {
    List<String> lines = FindingText.of(finding(span), Palette.PLAIN).lines().toList();
    return String.join("\n", lines.subList(3, lines.size() - 1)) + "\n";
  }
}
