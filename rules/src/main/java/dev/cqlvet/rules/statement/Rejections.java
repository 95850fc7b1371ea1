package dev.cqlvet.rules.statement;

import dev.cqlvet.analysis.demo.Refusal;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;

/** Reports the validator's rejections. */
final class Rejections {
  private Rejections() {}

  /** Reports a refused statement, and shows the refusal where a script can. */
  static Draft report(Written statement, Verdict.Rejected why, Program program, Findings findings) {
    Draft finding = draft(statement, why, program, findings);
    return Refusal.canShow(statement) ? finding.demo(() -> Refusal.of(statement)) : finding;
  }

  /** The finding, with a place where Java uses the statement. */
  static Draft draft(Written statement, Verdict.Rejected why, Program program, Findings findings) {
    Draft finding =
        findings
            .report(
                mappedField(statement, why, program).orElse(statement.span(why.range())),
                why.message())
            .about(statement)
            .help(why.help());
    program.usesOf(statement).stream()
        .filter(use -> use.execution().isPresent())
        .findFirst()
        .or(() -> program.usesOf(statement).stream().findFirst())
        .ifPresent(finding::about);
    if (statement.source().home() != Written.Home.JAVA) {
      finding.related(
          List.of(new Label(statement.span(new Range(0, 1)), "the statement starts here")));
    }
    return finding;
  }

  /** A column that the table lacks is one defect of its entity, however many calls map it. */
  private static Optional<Span> mappedField(
      Written statement, Verdict.Rejected why, Program program) {
    if (why.kind() != Verdict.Kind.UNKNOWN_NAME
        || !(statement.text().pieceAt(why.range().start()) instanceof MappedText.Generated)) {
      return Optional.empty();
    }
    String text = statement.text().text();
    return program.java().entities().stream()
        .filter(entity ->
            statement.source().tables().stream()
                .anyMatch(table -> entity.table().equalsIgnoreCase(table.name().range().of(text))))
        .flatMap(entity -> entity.columns().stream())
        .filter(column -> column.name().equalsIgnoreCase(why.range().of(text)))
        .map(Entity.Column::at)
        .findFirst();
  }
}
