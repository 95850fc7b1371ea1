package dev.cqlvet.rules.schema;

import dev.cqlvet.analysis.model.SchemaHistory.Step;
import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Table;
import java.util.List;
import java.util.Optional;

/** A CREATE of a table, type or index, with the columns or fields that it declares. */
record Creation(Step step, String kind, QualifiedName name, List<ColumnDefinition> members) {
  static Optional<Creation> of(Step step) {
    return switch (step.change().source()) {
      case Definition.CreateTable table ->
          Optional.of(new Creation(step, "table", table.name(), table.columns()));
      case Definition.CreateType type ->
          Optional.of(new Creation(step, "type", type.name(), type.fields()));
      case Definition.CreateIndex index ->
          Optional.of(new Creation(step, "index", index.name().orElse(index.table()), List.of()));
      default -> Optional.empty();
    };
  }

  String shown() {
    return kind + " `" + name.name().value() + "`";
  }

  /** The table that it meets, or that it indexes. */
  Optional<Table> existingTable() {
    return step.change()
        .table()
        .flatMap(table -> step.before().find(step.change().keyspace(), table));
  }

  Optional<CqlType.UserType> existingType() {
    return step.before()
        .keyspace(step.change().keyspace())
        .flatMap(keyspace -> keyspace.type(name.name().value()));
  }

  /** The members that what already exists does not have. */
  List<ColumnDefinition> newMembers() {
    return members.stream().filter(member -> !exists(member.name().value())).toList();
  }

  private boolean exists(String member) {
    return existingTable()
        .map(table -> table.column(member).isPresent())
        .or(() -> existingType().map(type -> type.indexOf(member) >= 0))
        .orElse(true);
  }
}
