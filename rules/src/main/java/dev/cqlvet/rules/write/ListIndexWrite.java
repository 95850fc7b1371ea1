package dev.cqlvet.rules.write;

import dev.cqlvet.analysis.model.BatchRun;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A list element is set or deleted by position, and no condition holds the list still. */
public final class ListIndexWrite extends Rule {

  public ListIndexWrite() {
    super("list-index-write", Level.WARNING);
  }

  @Override
  public List<String> supersedes() {
    return List.of("ghost-row");
  }

  @Override
  public void check(Program program, Findings findings) {
    for (WriteRun write : program.writes()) {
      for (Operation change : write.typed().operations()) {
        Optional<Expr> index =
            indexOf(change, write).filter(position -> !isGuarded(change, position, write, program));
        if (index.isPresent()) {
          report(write, change, index.get(), findings);
          break;
        }
      }
    }
  }

  private static Optional<Expr> indexOf(Operation change, WriteRun write) {
    return switch (change) {
      case Operation.SetAtIndex set -> Optional.of(set.index());
      case Operation.DeleteAtIndex delete -> Optional.of(delete.index());
      case Operation.UntypedSetElement set when isList(change, write) -> Optional.of(set.key());
      case Operation.UntypedDeleteElement delete when isList(change, write) ->
          Optional.of(delete.key());
      default -> Optional.empty();
    };
  }

  private static boolean isList(Operation change, WriteRun write) {
    return write.usage().typeOf(change.column().name()) instanceof CqlType.ListType;
  }

  /** The conditions of a batch hold for all its members. */
  private static boolean isGuarded(Operation change, Expr index, WriteRun write, Program program) {
    for (WriteRun guard : program.batchOf(write).map(BatchRun::members).orElse(List.of(write))) {
      for (Restriction test : guard.tests()) {
        if (pins(test, guard, change.column(), write.argument(index).value())
            || advances(test, guard)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean pins(Restriction test, WriteRun guard, Column list, Value index) {
    if (test instanceof Restriction.OnElement element) {
      OptionalLong tested = guard.argument(element.key()).value().number();
      if (tested.isPresent() && index.number().isPresent() && !tested.equals(index.number())) {
        return false;
      }
    }
    return test instanceof Restriction.Opaque
        || (test.operator() != Operator.NE && test.columns().getFirst().name().equals(list.name()));
  }

  private static boolean advances(Restriction test, WriteRun guard) {
    return test instanceof Restriction.OnColumn version
        && guard
            .assigned(version.column().name())
            .filter(next -> !next.value().sameAs(guard.argument(version.value()).value()))
            .isPresent();
  }

  private static void report(WriteRun write, Operation change, Expr index, Findings findings) {
    String list = change.column().name();
    findings
        .report(
            write.span(change.range()),
            "this %s an element of `%s` in `%s` by position, and hits another one if the list has changed"
                .formatted(
                    change.operand().isPresent() ? "overwrites" : "deletes",
                    list,
                    write.usage().name()))
        .label("the position may have shifted")
        .about(write)
        .help(
            "add `IF "
                + Words.quote(list)
                + "[i] = ?` with the element that you saw, or keep the elements in a map or in rows")
        .demo(() ->
            ShiftDemo.of(
                write,
                list,
                index instanceof Expr.Constant
                    ? write.argument(index).value().number().orElse(0)
                    : 0));
  }
}
