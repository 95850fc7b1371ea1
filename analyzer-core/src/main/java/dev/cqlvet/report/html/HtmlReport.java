package dev.cqlvet.report.html;

import static dev.cqlvet.report.html.Html.prose;
import static dev.cqlvet.report.html.Html.tag;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.report.text.FrontEnd;
import dev.cqlvet.report.text.Summary;
import dev.cqlvet.source.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The page: the summary, the filters, and a card for each finding. It reads well without scripts.
 */
public final class HtmlReport {
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; \
      style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <title>cqlvet report</title>
      """;

  private static final String LEGEND =
      "Below each step of a demonstration are the table's stored cells, shaded where the step changed them."
          + " Statements in bold differ between the two runs.";

  private HtmlReport() {}

  public static void write(ScanResult result, Writer out) throws IOException {
    out.write(HEAD + "<style>\n" + resource("report.css") + "</style>\n</head>\n<body>\n");
    out.write(header(result) + "\n" + filters(result.findings()) + "\n<main>\n");
    for (Finding finding : result.findings()) {
      out.write(FindingCard.of(finding) + "\n");
    }
    out.write("</main>\n<script>\n" + resource("report.js") + "</script>\n</body>\n</html>\n");
  }

  private static Html header(ScanResult result) {
    return tag("header")
        .around(
            tag("h1").text("cqlvet"),
            Html.all(
                Summary.lines(result, FrontEnd.COMMAND_LINE).stream()
                    .map(line -> tag("p").around(prose(line)))),
            result.findings().isEmpty() ? Html.NOTHING : tag("p", "aside").text(LEGEND),
            result.problems().isEmpty()
                ? Html.NOTHING
                : tag("ul", "problems")
                    .around(result.problems().stream().map(HtmlReport::problem)));
  }

  private static Html problem(Problem problem) {
    return tag("li").around(tag("code").text(problem.path()), prose(": " + problem.message()));
  }

  private static Html filters(List<Finding> findings) {
    return findings.isEmpty()
        ? Html.NOTHING
        : tag("form")
            .with("id", "filters")
            .with("hidden", "")
            .around(
                filter("rule", findings, finding -> finding.rule().id()),
                filter("file", findings, finding -> finding.primary().span().file().path()),
                tag("output").text(""));
  }

  private static Html filter(String name, List<Finding> findings, Function<Finding, String> key) {
    Map<String, Long> counts = findings.stream().collect(groupingBy(key, TreeMap::new, counting()));
    Stream<Html> options =
        Stream.concat(
            Stream.of(option("", "All " + name + "s")),
            counts.entrySet().stream()
                .map(entry ->
                    option(entry.getKey(), entry.getKey() + " (" + entry.getValue() + ")")));
    return tag("select").with("name", name).with("aria-label", "Filter by " + name).around(options);
  }

  private static Html option(String value, String label) {
    return tag("option").with("value", value).text(label);
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
