package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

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
      tests.addAll(write.tests());
      for (Operation change : write.typed().operations()) {
        change.operand().ifPresent(value -> terms.add(new Term(change.column().name(), value)));
      }
    }
    for (Restriction test : tests) {
      if (test instanceof Restriction.Single single) {
        terms.add(new Term(single.column().name(), test.value()));
      }
    }
    terms.removeIf(term -> MappedText.hasHole(term.column()));
    terms.sort(Comparator.comparingInt(term -> term.value().source().range().start()));
    return terms;
  }

  /** Those, and the keys and indexes of the elements that it changes. */
  public static List<Term> withElementKeys(Run run) {
    List<Term> terms = new ArrayList<>(of(run));
    for (Operation change :
        run instanceof WriteRun write ? write.typed().operations() : List.<Operation>of()) {
      elementKey(change).ifPresent(key -> terms.add(new Term(change.column().name(), key)));
    }
    return terms;
  }

  /** What stands in the brackets of a change to one element. */
  public static Optional<Expr> elementKey(Operation change) {
    return switch (change) {
      case Operation.SetAtIndex set -> Optional.of(set.index());
      case Operation.Put put -> Optional.of(put.key());
      case Operation.UntypedSetElement set -> Optional.of(set.key());
      case Operation.DeleteAtIndex delete -> Optional.of(delete.index());
      case Operation.DeleteKey delete -> Optional.of(delete.key());
      case Operation.UntypedDeleteElement delete -> Optional.of(delete.key());
      default -> Optional.empty();
    };
  }

  /** What Java code joins into the text of a term. */
  public static List<Text.Hole> holesIn(Run run, Expr term) {
    Range range = term.source().range();
    return run.java().stream()
        .filter(_ -> term.contains(Expr.Opaque.class::isInstance))
        .flatMap(
            use -> use.statement().text().slice(range.start(), range.end()).segments().stream())
        .filter(Text.Hole.class::isInstance)
        .map(Text.Hole.class::cast)
        .toList();
  }
}
