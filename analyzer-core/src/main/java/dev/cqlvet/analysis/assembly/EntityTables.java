package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Codecs;
import dev.cqlvet.analysis.model.DefinedTable;
import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Validator;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.typed.TypedStatement.SchemaChange;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes a partial table of a mapped class. */
record EntityTables(Validator validator) {

  Candidate of(Entity entity) {
    List<Column> columns = new ArrayList<>();
    Map<String, Span> places = new HashMap<>();
    for (Entity.Column column : entity.columns()) {
      if (places.putIfAbsent(Words.stored(column.name()), column.at()) == null) {
        columns.add(new Column(Words.stored(column.name()), typeOf(column), roleOf(column)));
      }
    }
    TableName name =
        TableName.plain(
            entity.keyspace().map(Words::stored).orElse(Keyspace.UNNAMED),
            Words.stored(entity.table()));
    Table table =
        columns.stream().anyMatch(Column::isPartitionKey)
            ? Table.of(name.keyspace(), name.stored(), columns, Table.Knowledge.KEY)
            : Table.unknown(name.keyspace(), name.stored());
    return new Candidate(name, new DefinedTable(table, entity.at(), places), Optional.empty());
  }

  private static Column.Role roleOf(Entity.Column column) {
    return switch (column.role()) {
      case PARTITION -> Column.Role.PARTITION_KEY;
      case CLUSTERING -> Column.Role.CLUSTERING;
      case STATIC -> Column.Role.STATIC;
      case REGULAR -> Column.Role.REGULAR;
    };
  }

  /** Where the mapping states no type, a Java collection still tells which kind the column is. */
  private CqlType typeOf(Entity.Column column) {
    CqlType usual = Codecs.usualType(column.javaType());
    return column
        .cqlType()
        .flatMap(this::parse)
        .orElse(
            usual instanceof CqlType.Container
                ? usual.mapParts(_ -> CqlType.Unknown.TYPE)
                : CqlType.Unknown.TYPE);
  }

  private Optional<CqlType> parse(String type) {
    return NativeType.named(type).map(CqlType.class::cast).or(() -> declared(type));
  }

  private Optional<CqlType> declared(String type) {
    Verdict verdict =
        validator.check(
            "CREATE TABLE t (k int PRIMARY KEY, c " + type + ")", Scope.of(Schema.UNKNOWN));
    return verdict instanceof Verdict.Accepted(SchemaChange change, _)
        ? change
            .schema()
            .find(Keyspace.UNNAMED, "t")
            .flatMap(table -> table.column("c"))
            .map(Column::type)
        : Optional.empty();
  }
}
