package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The places of a statement that hold a value for a column. */
public final class Terms {
  /** One value, and the column that it is written to or compared with. */
  public record Term(String column, Expr value) {}

  private Terms() {}

  /** Those of the WHERE clause, the changes and the IF clause, in the order of the text. */
  public static List<Term> of(Run run) {
    List<Term> terms = new ArrayList<>();
    List<Restriction> tests = new ArrayList<>(run.where());
    if (run instanceof WriteRun write) {
      tests.addAll(Conditions.tests(write));
      for (Operation change : write.typed().operations()) {
        change.operand().ifPresent(value -> terms.add(new Term(change.column().name(), value)));
      }
    }
    for (Restriction test : tests) {
      if (test instanceof Restriction.Single single) {
        terms.add(new Term(single.column().name(), test.value()));
      }
    }
    terms.removeIf(term -> !TableUsage.isNamed(term.column()));
    terms.sort(Comparator.comparingInt(term -> term.value().source().range().start()));
    return terms;
  }

  /** What Java code joins into the text of a term. */
  public static List<Text.Hole> holesIn(Run run, Expr term) {
    Range range = term.source().range();
    return run.java().stream()
        .filter(_ -> term.flatten().anyMatch(Expr.Opaque.class::isInstance))
        .flatMap(
            use -> use.statement().text().slice(range.start(), range.end()).segments().stream())
        .filter(Text.Hole.class::isInstance)
        .map(Text.Hole.class::cast)
        .toList();
  }
}
