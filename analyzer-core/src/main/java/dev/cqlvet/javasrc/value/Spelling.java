package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Spells a statement out into one for each text that it may have. */
public final class Spelling {
  /** One statement with a definite text, and the tests that lead to it. */
  public record Form(Statement statement, List<Guard> guards) {}

  private Spelling() {}

  public static List<Form> of(Statement statement, List<Guard> path) {
    if (statement.form().isBatch()) {
      return List.of(new Form(withMembersSpelled(statement, path), List.of()));
    }
    return Variants.of(statement.text(), path).stream()
        .map(it -> spelled(statement, it, path))
        .toList();
  }

  private static Form spelled(Statement statement, Variants.Variant variant, List<Guard> path) {
    Statement spelled = statement.withText(variant.text());

    return new Form(
        variant.mayNeverOccur(path) ? spelled.with(Statement.Gap.VARIANT) : spelled,
        variant.guards());
  }

  private static Statement withMembersSpelled(Statement batch, List<Guard> path) {
    List<Statement.Member> members = new ArrayList<>();
    for (Statement.Member member : batch.members()) {
      for (Form form : of(member.statement(), path)) {
        When when = member.when().and(new When(form.guards(), List.of()));
        members.add(new Statement.Member(form.statement(), member.added(), when));
      }
    }
    return batch.withParts(batch.bindings(), batch.settings(), members);
  }

  /** The text of a statement that a receiver of unknown type has prepared, as a driver's. */
  public static Optional<Text> preparedUnseen(Value value) {
    return value instanceof Value.Computed made
            && made.operator().equals("prepare")
            && made.operands().getLast() instanceof Text text
            && made.type().involvesCassandra()
        ? Optional.of(text)
        : Optional.empty();
  }

  /** Where the statement is written that a value is the text, the builder or the object of. */
  public static Optional<Span> originOf(Value value) {
    return switch (value) {
      case Text text -> Optional.of(text.origin());
      case Sendable sendable -> Optional.of(sendable.statement().origin());
      case Buildable chain -> chain.statement().map(Statement::origin);
      default -> Optional.empty();
    };
  }
}
