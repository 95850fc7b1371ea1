package dev.cqlvet.maven.job;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.maven.job.Reply.Kind;
import dev.cqlvet.report.text.FrontEnd;
import dev.cqlvet.report.text.Summary;
import dev.cqlvet.report.text.Wording;
import dev.cqlvet.source.Position;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.Span;
import dev.cqlvet.source.project.Scope;
import java.io.PrintWriter;

/** A job's replies, with places as the compiler gives them, which IDEs make links. */
record BuildLog(PrintWriter out) {
  private static final FrontEnd MAVEN =
      new FrontEnd("-Dcqlvet.level=", "-Dcqlvet.schema", "mvn cqlvet:baseline", "cqlvet --fix");

  void say(Kind kind, String text) {
    out.print(new Reply(kind, text).line());
  }

  void problems(Gate gate) {
    for (Problem problem : gate.result().problems()) {
      say(
          gate.isFatal(problem) ? Kind.ERROR : Kind.WARNING,
          gate.settings().scope().resolve(problem.path()) + ": " + problem.message());
    }
  }

  void findings(Gate gate) {
    gate.result().findings().forEach(finding -> finding(finding, gate.settings().scope()));
    Summary.lines(gate.result(), MAVEN).forEach(line -> say(Kind.INFO, line));
  }

  private void finding(Finding finding, Scope scope) {
    Span span = finding.primary().span();
    Position from = span.from();
    say(
        switch (finding.level()) {
          case NOTE -> Kind.INFO;
          case WARNING -> Kind.WARNING;
          case ERROR -> Kind.ERROR;
        },
        "%s:[%s,%s] %s [%s]"
            .formatted(
                scope.resolve(span.file().path()),
                from.line(),
                from.column(),
                finding.message(),
                finding.rule().id()));
    Wording.proof(finding).forEach(line -> say(Kind.INFO, "    " + line));
    say(Kind.INFO, "    help: " + finding.help());
  }
}
