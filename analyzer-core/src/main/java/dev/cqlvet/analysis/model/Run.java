package dev.cqlvet.analysis.model;

import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.javasrc.fact.Context;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One way in which an accepted query or write runs: its line of a script, or one call path of the
 * Java code. Each member of a batch is a run. A statement that is prepared or declared, and never
 * seen to be sent, has a run too.
 */
public abstract sealed class Run permits QueryRun, WriteRun {
  private final Arguments arguments;
  private final TableUsage usage;

  Run(Written written, Optional<JavaUse> java, TableUsage usage) {
    this.arguments = new Arguments(written, java);
    this.usage = usage;
  }

  public abstract TypedStatement typed();

  /** The table's definition, which may be partial or no more than a name. */
  public abstract Table table();

  /** The table under each definition that accepts the statement. An error must hold for all. */
  public List<Table> definitions() {
    List<Verdict.Accepted> alternatives = written().alternatives();
    return alternatives.size() < 2
        ? List.of(table())
        : alternatives.stream()
            .flatMap(accepted -> tablesOf(accepted.statement()))
            .filter(each -> each.name().equals(table().name()))
            .toList();
  }

  private static Stream<Table> tablesOf(TypedStatement statement) {
    return switch (statement) {
      case TypedStatement.Write write -> Stream.of(write.table());
      case TypedStatement.Select select -> Stream.of(select.table());
      case TypedStatement.Batch batch -> batch.members().stream().map(TypedStatement.Write::table);
      default -> Stream.empty();
    };
  }

  /** The WHERE clause, or the known key columns of an INSERT. */
  public abstract List<Restriction> where();

  public Written written() {
    return arguments.written();
  }

  /** Empty in a script. */
  public Optional<JavaUse> java() {
    return arguments.java();
  }

  /** Where Java code is seen to send it, or its batch. */
  public Optional<Event.Execution> execution() {
    return java().flatMap(JavaUse::execution);
  }

  public boolean isSent() {
    return execution().isPresent();
  }

  /** How it got into a driver's batch. */
  public Optional<Statement.Member> member() {
    return java().flatMap(JavaUse::member);
  }

  /** All that the project does with this table. Runs on one table share one usage. */
  public TableUsage usage() {
    return usage;
  }

  public boolean isOnTableOf(Run other) {
    return usage.equals(other.usage);
  }

  /** The statement's text. */
  public Span span() {
    return span(typed().source().range());
  }

  public Span span(Range part) {
    return written().span(part);
  }

  /** The branches, loops, retries and calls around it. */
  public Context context() {
    return java().map(JavaUse::context).orElse(Context.NONE);
  }

  /** Whether no test keeps the two on different paths. */
  public boolean canRunWith(Run other) {
    return !Guard.exclusive(context().guards(), other.context().guards());
  }

  /** The last setting of an option on the statement itself, not on its batch. */
  public Optional<Setting> setting(Setting.Option option) {
    return java().flatMap(use -> use.statement().setting(option));
  }

  /** Where it is written, prepared, bound, added and run. */
  public List<Label> places() {
    return java().map(JavaUse::places).orElseGet(List::of);
  }

  /** The same, labelled for a finding that is about another statement. */
  public List<Label> placesAsOther() {
    return java().map(JavaUse::placesAsOther).orElseGet(List::of);
  }

  /** Where one method leads to both runs, its calls that do so. */
  public List<Label> callsBeside(Run other) {
    return java().flatMap(use -> other.java().map(use::callsBeside)).orElseGet(List::of);
  }

  /** What stands for a term of this statement. */
  public Argument argument(Expr term) {
    return arguments.of(term);
  }

  /** Whether a term is a marker that is known to be sent with no value. */
  public boolean isUnset(Expr term) {
    return term instanceof Expr.Bound marker
        && java().filter(JavaUse::hasAllBindings).isPresent()
        && arguments.bindings(marker).isEmpty();
  }

  /** Whether a part of the WHERE clause is known only at run time. */
  public boolean hasUnreadTest() {
    return where().stream().anyMatch(Restriction.Opaque.class::isInstance);
  }

  /** The term that names one value of a key column. */
  public Optional<Expr> keyTerm(String column) {
    for (Restriction restriction : where()) {
      if (restriction instanceof Restriction.OnColumn on
          && on.operator() == Operator.EQ
          && on.column().name().equals(column)) {
        return Optional.of(on.value());
      }
    }
    return Optional.empty();
  }

  /** The one value that the statement gives a key column. */
  public Optional<Argument> key(String column) {
    return keyTerm(column).map(this::argument);
  }

  /** The constant that the statement gives a key column, spelled so that equal values are equal. */
  Optional<String> constantKey(String column) {
    return key(column)
        .map(Argument::value)
        .flatMap(value ->
            value instanceof Value.Constant constant
                ? Optional.of(constant.value().toString())
                : Text.constantOf(value));
  }

  /** Whether some key column has one constant here and another there. */
  public boolean differsFrom(Run other, List<String> columns) {
    for (String column : columns) {
      Optional<String> here = constantKey(column);
      if (here.isPresent()
          && other.constantKey(column).filter(there -> !there.equals(here.get())).isPresent()) {
        return true;
      }
    }
    return false;
  }

  /** Whether both are on one table, and no constants in their keys keep them apart. */
  public boolean mayShareRowWith(Run other) {
    return isOnTableOf(other) && !differsFrom(other, usage.primaryKey());
  }

  @Override
  public String toString() {
    return written().toString();
  }
}
