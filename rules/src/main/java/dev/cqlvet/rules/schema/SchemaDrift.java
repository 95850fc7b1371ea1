package dev.cqlvet.rules.schema;

import dev.cqlvet.analysis.demo.CannotRun;
import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Refusal;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.SchemaHistory;
import dev.cqlvet.analysis.model.SchemaHistory.Step;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.rule.Wording;
import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A {@code CREATE … IF NOT EXISTS} differs from what already exists, and so does nothing. */
public final class SchemaDrift extends Rule {
  /** What a CREATE statement creates. */
  private record Subject(String kind, QualifiedName name, List<ColumnDefinition> members) {
    static Optional<Subject> of(Step step) {
      return switch (step.change().source()) {
        case Definition.CreateTable table ->
            Optional.of(new Subject("table", table.name(), table.columns()));
        case Definition.CreateType type ->
            Optional.of(new Subject("type", type.name(), type.fields()));
        case Definition.CreateIndex index ->
            Optional.of(new Subject("index", index.name().orElse(index.table()), List.of()));
        default -> Optional.empty();
      };
    }

    String shown() {
      return kind + " `" + name.name().value() + "`";
    }
  }

  public SchemaDrift() {
    super("schema-drift", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (SchemaHistory history : program.histories()) {
      Map<String, Step> creations = new HashMap<>();
      for (Step step : history.steps()) {
        Subject.of(step)
            .ifPresent(subject -> {
              switch (step.change().effect()) {
                case APPLIED -> creations.put(subject.shown(), step);
                case SKIPPED_DIFFERENT ->
                    report(step, subject, creations.getOrDefault(subject.shown(), step), findings);
                case SKIPPED -> {}
              }
            });
      }
    }
  }

  private static void report(Step step, Subject subject, Step first, Findings findings) {
    List<ColumnDefinition> missing =
        subject.members.stream()
            .filter(member -> !exists(member.name().value(), step, subject))
            .toList();
    String loss =
        missing.isEmpty()
            ? "it keeps its old definition"
            : "it never gets "
                + Wording.names(missing.stream().map(member -> member.name().value()).toList());
    Range head = new Range(step.change().source().range().start(), subject.name.range().end());
    Draft finding =
        findings
            .report(
                step.source().span(head),
                "the " + subject.shown() + " already exists, so this does nothing and " + loss)
            .label("ignored")
            .related(
                first.source().span(Subject.of(first).orElseThrow().name.range()), "created here")
            .help(
                subject.members.isEmpty()
                    ? "drop the index first, or give the new one another name"
                    : "change it with ALTER, or create it under a new name")
            .demo(() -> demo(step, subject, missing));
    missing.forEach(member -> finding.related(step.source().span(member.range()), "never added"));
  }

  private static boolean exists(String member, Step step, Subject subject) {
    return table(step)
        .map(table -> table.column(member).isPresent())
        .or(() -> type(step, subject).map(type -> type.indexOf(member) >= 0))
        .orElse(true);
  }

  private static Optional<Table> table(Step step) {
    return step.change()
        .table()
        .flatMap(name -> step.before().find(step.change().keyspace(), name));
  }

  private static Optional<CqlType.UserType> type(Step step, Subject subject) {
    return step.before()
        .keyspace(step.change().keyspace())
        .flatMap(keyspace -> keyspace.type(subject.name.name().value()));
  }

  /** A new field of a type shows through a table that has a column of that type. */
  private static Demo demo(Step step, Subject subject, List<ColumnDefinition> missing) {
    if (missing.isEmpty()) {
      throw new CannotRun(
          "the definitions have the same columns, so no SELECT shows the difference");
    }
    Table table = table(step).orElseGet(() -> holderOf(type(step, subject).orElseThrow()));
    String path = table(step).isPresent() ? "" : "value.";
    Line select =
        Line.of(
            "SELECT "
                + path
                + Words.quote(missing.getFirst().name().value())
                + " FROM "
                + Words.quote(table.name()));
    Line alter =
        Line.of(
            "ALTER %s %s ADD %s"
                .formatted(
                    subject.kind,
                    Words.quote(subject.name.name().value()),
                    missing.getFirst().range().of(step.source().text().text())));
    return Demo.of(Refusal.creationOf(table), List.of(Refusal.unqualified(step.source()), select))
        .fixed(alter, select)
        .showingRefusal();
  }

  private static Table holderOf(CqlType type) {
    List<Column> columns =
        List.of(
            new Column("id", NativeType.INT, Column.Role.PARTITION_KEY),
            new Column("value", type.freeze(), Column.Role.REGULAR));
    return Table.of(Keyspace.UNNAMED, "holder", columns, Table.Knowledge.COMPLETE);
  }
}
