package dev.cqlvet.analysis.demo;

import dev.cqlvet.analysis.model.Clauses;
import dev.cqlvet.analysis.model.TextEdit;
import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Relation;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Target;
import dev.cqlvet.executor.script.Directive;
import dev.cqlvet.source.Span;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One line of a demonstration: a statement with all its values, or a directive.
 *
 * @param cql without a semicolon
 * @param note what it stands for
 * @param location the user's code behind it
 * @param directive empty for a statement
 */
public record Line(
    String cql, String note, Optional<Span> location, Optional<Directive> directive) {
  /** A statement that is not the user's. */
  public static Line of(String cql) {
    return new Line(cql, "", Optional.empty(), Optional.empty());
  }

  /** A directive, most of which apply to the next line. */
  public static Line of(Directive directive) {
    return new Line(directive.comment(), "", Optional.empty(), Optional.of(directive));
  }

  /** Moves the clock on. */
  public static Line advance(long seconds) {
    return of(new Directive.Advance(Duration.ofSeconds(seconds)));
  }

  /** A batch of writes, in the order given. */
  public static Line batch(Statement.Batch.Kind kind, List<Line> members) {
    StringBuilder cql =
        new StringBuilder(kind == Statement.Batch.Kind.LOGGED ? "BEGIN" : "BEGIN " + kind);
    cql.append(" BATCH ");
    members.forEach(member -> cql.append(member.cql).append("; "));
    return new Line(cql + "APPLY BATCH", "", members.getFirst().location, Optional.empty());
  }

  public Line noting(String text) {
    return new Line(cql, text, location, directive);
  }

  public Line at(Span place) {
    return new Line(cql, note, Optional.of(place), directive);
  }

  /** This line with another literal for a column that it inserts, assigns or names in WHERE. */
  public Line with(String column, String literal) {
    return edited(statement ->
        valuesOf(statement, column, literal)
            .findFirst()
            .orElseThrow(() -> new CannotRun("`" + column + "` has no plain value")));
  }

  public Line withTtl(long seconds) {
    return edited(statement -> Clauses.ttl(write(statement), Long.toString(seconds)));
  }

  public Line withTimestamp(long timestamp) {
    return edited(statement -> Clauses.timestamp(write(statement), Long.toString(timestamp)));
  }

  /** This write with another IF clause, such as {@code EXISTS} or {@code version = 1}. */
  public Line withIf(String condition) {
    return edited(statement -> Clauses.condition(write(statement), condition));
  }

  /** This write with no IF clause. */
  public Line withoutIf() {
    return edited(statement ->
        new TextEdit(
            write(statement).condition().map(clause -> clause.range()).orElse(new Range(0, 0)),
            ""));
  }

  boolean isDirective() {
    return directive.isPresent();
  }

  private Line edited(Function<Statement, TextEdit> edit) {
    if (!(Cql.parse(cql) instanceof Parsed.Valid valid)) {
      throw new CannotRun("the statement does not parse with sample values");
    }
    return new Line(edit.apply(valid.statement()).apply(cql), note, location, directive);
  }

  private static Modification write(Statement statement) {
    if (statement instanceof Modification write) {
      return write;
    }
    throw new IllegalArgumentException("not a write: " + statement);
  }

  private static Stream<TextEdit> valuesOf(Statement statement, String column, String literal) {
    return switch (statement) {
      case Modification.Insert insert ->
          IntStream.range(0, insert.columns().size())
              .filter(i -> insert.columns().get(i).value().equals(column))
              .mapToObj(i -> new TextEdit(insert.values().get(i).range(), literal));
      case Modification.Update update ->
          Stream.concat(
              update.assignments().stream()
                  .filter(change -> isWhole(change.target(), column))
                  .map(change -> new TextEdit(change.value().range(), literal)),
              valuesOf(update.where(), column, literal));
      case Modification.Delete delete -> valuesOf(delete.where(), column, literal);
      case Statement.Select select -> valuesOf(select.where(), column, literal);
      default -> Stream.empty();
    };
  }

  private static Stream<TextEdit> valuesOf(List<Relation> where, String column, String literal) {
    return where.stream()
        .filter(test -> isWhole(test.target(), column))
        .map(test ->
            new TextEdit(
                test.value().range(),
                test.operator() == Operator.IN ? "(" + literal + ")" : literal));
  }

  private static boolean isWhole(Target target, String column) {
    return target instanceof Target.Whole whole && whole.column().value().equals(column);
  }
}
