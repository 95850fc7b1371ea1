package dev.cqlvet.report.text;

import dev.cqlvet.analysis.result.Demonstration;
import dev.cqlvet.analysis.result.Demonstration.Confirmed;
import dev.cqlvet.analysis.result.Demonstration.NotRun;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.result.Outcome;
import dev.cqlvet.analysis.result.Trial;
import java.util.List;

/** One finding on a terminal: its message, its code with carets, its proof and its remedy. */
final class FindingText {
  private static final int LONGEST_STEP = 400;
  private static final int MOST_ROWS = 8;
  private static final String AS_WRITTEN = "as written   ";
  private static final String WITH_THE_FIX = "with the fix ";

  private final StringBuilder text = new StringBuilder();
  private final Finding finding;
  private final Palette palette;
  private final List<Excerpt> code;

  /** As wide as the greatest line number, so that the margin is straight. */
  private final String margin;

  private FindingText(Finding finding, Palette palette) {
    this.finding = finding;
    this.palette = palette;
    this.code = Excerpt.of(finding.primary().span());
    this.margin = " ".repeat(Math.max(2, String.valueOf(code.getLast().number()).length()));
  }

  static String of(Finding finding, Palette palette) {
    return new FindingText(finding, palette).render();
  }

  /** The level and the rule, as in {@code warning[ttl-dropped]}. */
  static String tag(Finding finding, Palette palette) {
    return palette.paint(
        Style.of(finding.level()), finding.level() + "[" + finding.rule().id() + "]");
  }

  private String render() {
    line(tag(finding, palette) + palette.paint(Style.STRONG, ": " + finding.message()));
    place("-->", new Label(finding.primary().span(), ""));
    code();
    finding.related().forEach(related -> place(":::", related));
    finding.demonstration().ifPresent(this::demonstration);
    section("help:", finding.help());
    finding.fix().ifPresent(this::fix);
    return text.toString();
  }

  private void place(String arrow, Label label) {
    String place = Printable.line(label.span().toString());
    line(
        margin
            + palette.paint(Style.MARGIN, arrow)
            + " "
            + place
            + "  "
            + palette.prose(label.text()));
  }

  private void code() {
    beside("", "");
    int expected = code.getFirst().number();
    for (Excerpt excerpt : code) {
      if (excerpt.number() != expected) {
        line(palette.paint(Style.MARGIN, Printable.GAP));
      }
      expected = excerpt.number() + 1;
      beside(
          String.valueOf(excerpt.number()), excerpt.before() + excerpt.marked() + excerpt.after());
      if (excerpt.equals(code.getLast())) {
        carets(excerpt, " " + finding.primary().text());
      } else if (!excerpt.marked().isEmpty()) {
        carets(excerpt, "");
      }
    }
  }

  private void carets(Excerpt excerpt, String label) {
    String carets = "^".repeat(Math.max(1, Width.of(excerpt.marked())));
    String painted = palette.paint(Style.of(finding.level()), (carets + label).stripTrailing());
    beside("", " ".repeat(Width.of(excerpt.before())) + painted);
  }

  private void demonstration(Demonstration demonstration) {
    switch (demonstration) {
      case NotRun(String reason) -> section("not demonstrated:", reason);
      case Confirmed confirmed -> {
        section("demonstration", "");
        confirmed.asWritten().steps().forEach(this::step);
        outcome(AS_WRITTEN, Style.BAD, confirmed.asWritten().outcome());
        confirmed.fixed().ifPresent(fixed -> outcome(WITH_THE_FIX, Style.GOOD, fixed.outcome()));
        confirmed.caveats().forEach(caveat -> section("note:", caveat));
      }
    }
  }

  private void step(Trial.Step step) {
    String cql = Printable.clipped(step.cql(), LONGEST_STEP);
    String shown = cql.startsWith("--") ? palette.paint(Style.FAINT, cql) : Printable.line(cql);
    indented(
        shown + (step.note().isEmpty() ? "" : palette.paint(Style.FAINT, "  -- " + step.note())));
  }

  private void outcome(String heading, Style style, Outcome outcome) {
    List<String> rows =
        outcome instanceof Outcome.Rows(List<Outcome.Row> all) && !all.isEmpty()
            ? all.stream().map(Outcome.Row::summary).toList()
            : List.of(outcome.summary());
    String blank = " ".repeat(heading.length());
    for (int i = 0; i < Math.min(rows.size(), MOST_ROWS); i++) {
      String row = palette.paint(style, Printable.clipped(rows.get(i), LONGEST_STEP));
      indented((i == 0 ? palette.paint(Style.STRONG, heading) : blank) + row);
    }
    if (rows.size() > MOST_ROWS) {
      indented(blank + "and " + Wording.count(rows.size() - MOST_ROWS, "more row"));
    }
  }

  private void fix(Fix fix) {
    section(Wording.kind(fix) + ":", fix.title());
    for (FixPreview line : FixPreview.of(fix, finding.primary().span().file())) {
      Style style =
          switch (line.role()) {
            case FILE -> Style.FAINT;
            case REMOVED -> Style.BAD;
            case ADDED -> Style.GOOD;
          };
      indented(palette.paint(style, line.text()));
    }
  }

  private void section(String heading, String body) {
    String equals = palette.paint(Style.MARGIN, " =");
    line(margin + equals + " " + palette.paint(Style.STRONG, heading) + " " + palette.prose(body));
  }

  private void beside(String number, String content) {
    String padding = margin.substring(number.length());
    line(padding + palette.paint(Style.MARGIN, number + " |") + " " + content);
  }

  private void indented(String content) {
    line(margin + "     " + content);
  }

  private void line(String line) {
    text.append(line.stripTrailing()).append('\n');
  }
}
