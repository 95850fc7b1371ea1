package dev.cqlvet.cql.print;

import static dev.cqlvet.cql.print.TermPrinter.join;

import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.ast.AccessControl;
import dev.cqlvet.cql.ast.Assignment;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.IfClause;
import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.Relation;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Using;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes statements so that two with the same syntax tree give the same text. */
public final class CqlPrinter {
  private CqlPrinter() {}

  /**
   * A statement as CQL. One whose tree keeps only a part of it, as for roles, is given as written.
   */
  public static String print(Parsed.Valid parsed) {
    return switch (parsed.statement()) {
      case Statement.Select select -> select(select);
      case Modification modification -> modification(modification);
      case Statement.Batch batch -> batch(batch);
      case Statement.Use use -> "USE " + TermPrinter.print(use.keyspace());
      case Statement.Truncate truncate -> "TRUNCATE " + TermPrinter.print(truncate.table());
      case Definition definition -> DefinitionPrinter.print(definition);
      case AccessControl _, Statement.Describe _, Statement.Foreign _ ->
          parsed.statement().range().of(parsed.text());
    };
  }

  static String selectors(List<Statement.Selector> selectors) {
    return selectors.isEmpty()
        ? "*"
        : join(
            selectors,
            selector ->
                TermPrinter.print(selector.term())
                    + clause(" AS ", selector.alias().map(TermPrinter::print)));
  }

  static String where(List<Relation> relations) {
    return relations.isEmpty() ? "" : " WHERE " + TermPrinter.relations(relations);
  }

  static String ordering(Statement.Ordering ordering) {
    return TermPrinter.print(ordering.column())
        + clause(" ANN OF ", ordering.nearest().map(TermPrinter::print))
        + (ordering.descending() ? " DESC" : " ASC");
  }

  static String clause(String keywords, Optional<String> content) {
    return content.map(text -> keywords + text).orElse("");
  }

  private static String select(Statement.Select select) {
    return "SELECT "
        + (select.json() ? "JSON " : "")
        + (select.distinct() ? "DISTINCT " : "")
        + selectors(select.selectors())
        + " FROM "
        + TermPrinter.print(select.table())
        + where(select.where())
        + (select.groupBy().isEmpty() ? "" : " GROUP BY " + TermPrinter.print(select.groupBy()))
        + (select.orderBy().isEmpty()
            ? ""
            : " ORDER BY " + join(select.orderBy(), CqlPrinter::ordering))
        + clause(" PER PARTITION LIMIT ", select.perPartitionLimit().map(TermPrinter::print))
        + clause(" LIMIT ", select.limit().map(TermPrinter::print))
        + (select.allowFiltering().isPresent() ? " ALLOW FILTERING" : "");
  }

  private static String batch(Statement.Batch batch) {
    String kind = batch.kind() == Statement.Batch.Kind.LOGGED ? "" : batch.kind() + " ";
    return "BEGIN "
        + kind
        + "BATCH"
        + using(batch.using())
        + batch.members().stream()
            .map(member -> " " + modification(member) + ";")
            .collect(Collectors.joining())
        + " APPLY BATCH";
  }

  private static String modification(Modification write) {
    String table = TermPrinter.print(write.table());
    String using = using(write.using());
    String condition = clause(" IF ", write.condition().map(CqlPrinter::condition));
    return switch (write) {
      case Modification.Insert insert ->
          "INSERT INTO "
              + table
              + " "
              + TermPrinter.names(insert.columns())
              + " VALUES ("
              + TermPrinter.print(insert.values())
              + ")"
              + condition
              + using;
      case Modification.InsertJson json ->
          "INSERT INTO "
              + table
              + " JSON "
              + TermPrinter.print(json.json())
              + (json.defaultUnset() ? " DEFAULT UNSET" : "")
              + condition
              + using;
      case Modification.Update update ->
          "UPDATE "
              + table
              + using
              + " SET "
              + join(update.assignments(), CqlPrinter::assignment)
              + where(update.where())
              + condition;
      case Modification.Delete delete ->
          "DELETE "
              + join(delete.targets(), TermPrinter::print)
              + (delete.targets().isEmpty() ? "" : " ")
              + "FROM "
              + table
              + using
              + where(delete.where())
              + condition;
    };
  }

  private static String assignment(Assignment assignment) {
    String target = TermPrinter.print(assignment.target());
    String operand = assignment.operand().map(TermPrinter::print).orElse(target);
    String value = TermPrinter.print(assignment.value());
    return target
        + " = "
        + switch (assignment.kind()) {
          case SET -> value;
          case ADD -> operand + " + " + value;
          case SUBTRACT -> operand + " - " + value;
          case PREPEND -> value + " + " + operand;
        };
  }

  private static String condition(IfClause condition) {
    return switch (condition) {
      case IfClause.Exists _ -> "EXISTS";
      case IfClause.NotExists _ -> "NOT EXISTS";
      case IfClause.Tests tests -> TermPrinter.relations(tests.relations());
    };
  }

  private static String using(Optional<Using> using) {
    Optional<String> ttl =
        using.flatMap(Using::ttl).map(option -> "TTL " + TermPrinter.print(option.value()));
    Optional<String> timestamp =
        using
            .flatMap(Using::timestamp)
            .map(option -> "TIMESTAMP " + TermPrinter.print(option.value()));
    return clause(" USING ", ttl) + clause(ttl.isPresent() ? " AND " : " USING ", timestamp);
  }
}
