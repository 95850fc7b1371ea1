package dev.cqlvet.analysis.suppress;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.RuleInfo;
import dev.cqlvet.source.Position;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import dev.cqlvet.source.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Words the findings about directives that suppress nothing. */
final class UnusedFindings {
  private final RuleInfo rule;
  private final Level level;
  private final Set<String> ruleIds;

  UnusedFindings(RuleInfo rule, Level level, Set<String> ruleIds) {
    this.rule = rule;
    this.level = level;
    this.ruleIds = ruleIds;
  }

  Finding namesNoRule(Directive directive) {
    return finding(
        directive.written(),
        "this suppression names no rule, so it suppresses nothing",
        "write `cqlvet-ignore RULE: reason`",
        Optional.empty());
  }

  Finding nothingInFile(Directive directive) {
    return finding(
        directive.written(),
        "this file has no finding to suppress",
        "remove the comment",
        removal(directive));
  }

  Finding unknownRule(Span name) {
    String id = Directives.id(name);
    return finding(
        name,
        "there is no rule `" + id + "`, so this suppresses nothing",
        "did you mean `" + Spelling.nearest(id, ruleIds).orElseThrow() + "`?",
        Optional.empty());
  }

  Finding misplaced(Span name) {
    return finding(
        name,
        "findings of `" + Directives.id(name) + "` only refer to this code, so they stay",
        "put the suppression on the line that each finding points at",
        Optional.empty());
  }

  Finding matchesNothing(Directive directive, Span name) {
    return finding(
        name,
        "there is no finding of `" + Directives.id(name) + "` here to suppress",
        "remove the suppression, so that it cannot hide a later mistake",
        removal(directive).filter(_ -> directive.rules().size() == 1));
  }

  private Finding finding(Span span, String message, String help, Optional<Fix> fix) {
    Label label = new Label(span, "suppresses nothing");
    return new Finding(rule, level, message, label, List.of(), help, fix, Optional.empty());
  }

  /** Unsafe, since a scan of more files, or with the schema, may need the comment. */
  private static Optional<Fix> removal(Directive directive) {
    return directive
        .comment()
        .map(comment -> new Fix.Edit(withItsBlanks(comment), ""))
        .map(edit -> new Fix("remove the comment", Fix.Safety.UNSAFE, List.of(edit)));
  }

  /** A comment that ends its line goes with the space before it; one alone, with its line. */
  private static Span withItsBlanks(Span comment) {
    SourceFile file = comment.file();
    int number = comment.line();
    Span line = file.line(number);
    if (comment.end() < line.end()) {
      return comment;
    }
    int code = file.span(line.start(), comment.start()).text().stripTrailing().length();
    return code > 0 || number == file.lineCount()
        ? file.span(line.start() + code, line.end())
        : file.span(line.start(), file.offset(new Position(number + 1, 1)));
  }
}
