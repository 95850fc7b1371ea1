package dev.cqlvet.maven.job;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.report.text.FrontEnd;
import dev.cqlvet.report.text.Summary;
import dev.cqlvet.report.text.Wording;
import dev.cqlvet.source.Position;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.Span;

/**
 * A scan's result in Maven's log, with places as the compiler gives them, which IDEs make links.
 */
record BuildLog(Reply reply, Gate gate) {
  private static final FrontEnd MAVEN =
      new FrontEnd("-Dcqlvet.level=", "-Dcqlvet.schema", "mvn cqlvet:baseline", "cqlvet --fix");

  void problems() {
    for (Problem problem : gate.result().problems()) {
      write(
          gate.isFatal(problem) ? Level.ERROR : Level.WARNING,
          gate.settings().scope().resolve(problem.path()) + ": " + problem.message());
    }
  }

  void findings() {
    gate.result().findings().forEach(this::finding);
    Summary.lines(gate.result(), MAVEN).forEach(line -> write(Level.NOTE, line));
  }

  private void finding(Finding finding) {
    Span span = finding.primary().span();
    Position from = span.from();
    write(
        finding.level(),
        "%s:[%s,%s] %s [%s]"
            .formatted(
                gate.settings().scope().resolve(span.file().path()),
                from.line(),
                from.column(),
                finding.message(),
                finding.rule().id()));
    Wording.proof(finding).forEach(line -> write(Level.NOTE, "    " + line));
    write(Level.NOTE, "    help: " + finding.help());
  }

  private void write(Level level, String text) {
    reply.log(
        switch (level) {
          case NOTE -> Reply.Severity.INFO;
          case WARNING -> Reply.Severity.WARNING;
          case ERROR -> Reply.Severity.ERROR;
        },
        text);
  }
}
