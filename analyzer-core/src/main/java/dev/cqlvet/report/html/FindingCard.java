package dev.cqlvet.report.html;

import static dev.cqlvet.report.html.Html.all;
import static dev.cqlvet.report.html.Html.prose;
import static dev.cqlvet.report.html.Html.tag;
import static dev.cqlvet.report.html.Html.text;

import dev.cqlvet.analysis.result.Demonstration;
import dev.cqlvet.analysis.result.Demonstration.Confirmed;
import dev.cqlvet.analysis.result.Demonstration.NotRun;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.report.text.Excerpt;
import dev.cqlvet.report.text.FixPreview;
import dev.cqlvet.report.text.Wording;
import java.util.stream.Stream;

/** One finding on the page. */
final class FindingCard {
  private FindingCard() {}

  static Html of(Finding finding) {
    return tag("article", finding.level().toString())
        .with("data-rule", finding.rule().id())
        .with("data-file", finding.primary().span().file().path())
        .around(
            tag("p", "tag")
                .around(
                    tag("span", "level").text(finding.level().toString()),
                    tag("span", "rule").text(finding.rule().id())),
            tag("h2").around(prose(finding.message())),
            code("primary", finding.primary()),
            all(finding.related().stream().map(related -> code("related", related))),
            finding.demonstration().map(FindingCard::demonstration).orElse(Html.NOTHING),
            remark("help", finding.help()),
            finding.fix().map(fix -> fix(fix, finding)).orElse(Html.NOTHING));
  }

  private static Html code(String role, Label label) {
    return tag("figure", role)
        .around(
            tag("figcaption")
                .around(
                    tag("span", "place").text(label.span().toString()),
                    tag("span", "label").around(prose(label.text()))),
            tag("pre").around(Excerpt.of(label.span()).stream().map(FindingCard::line)));
  }

  private static Html line(Excerpt line) {
    return tag("span", "line")
        .with("data-number", String.valueOf(line.number()))
        .around(text(line.before()), tag("mark").text(line.marked()), text(line.after()));
  }

  private static Html demonstration(Demonstration demonstration) {
    return switch (demonstration) {
      case NotRun(String reason) -> remark("not demonstrated", reason);
      case Confirmed confirmed ->
          all(
              Timeline.of(confirmed),
              all(confirmed.caveats().stream().map(caveat -> remark("note", caveat))));
    };
  }

  private static Html fix(Fix fix, Finding finding) {
    Stream<Html> lines =
        FixPreview.of(fix, finding.primary().span().file()).stream()
            .map(line -> tag("span", "line " + line.role()).text(line.text()));
    return all(remark(Wording.kind(fix), fix.title()), tag("pre", "diff").around(lines));
  }

  private static Html remark(String heading, String body) {
    return tag("p", "remark").around(tag("b").text(heading + ": "), prose(body));
  }
}
