package dev.cqlvet.rules.schema;

import static java.util.stream.Collectors.joining;

import dev.cqlvet.analysis.demo.CannotRun;
import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Refusal;
import dev.cqlvet.analysis.demo.Samples;
import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Validator;
import dev.cqlvet.semantics.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Shows that an ignored CREATE leaves the old definition in force. */
record DriftDemo(Creation ignored) {
  Demo build() {
    if (!ignored.newMembers().isEmpty()) {
      return missing(ignored.newMembers().getFirst());
    }
    if (ignored.step().change().source() instanceof Definition.CreateTable) {
      return redefined(ignored.existingTable().orElseThrow());
    }
    throw new CannotRun("no SELECT shows the difference");
  }

  /** A new field of a type shows through a table that has a column of that type. */
  private Demo missing(ColumnDefinition member) {
    Table table =
        ignored.existingTable().orElseGet(() -> holderOf(ignored.existingType().orElseThrow()));
    String path = ignored.existingTable().isPresent() ? "" : "value.";
    Line select =
        Line.of(
            "SELECT "
                + path
                + Words.quote(member.name().value())
                + " FROM "
                + Words.quote(table.name()));
    Line alter =
        Line.of(
            "ALTER %s %s ADD %s"
                .formatted(
                    ignored.kind(),
                    Words.quote(ignored.name().name().value()),
                    member.range().of(ignored.step().source().text().text())));
    return Demo.of(Refusal.creationOf(table), List.of(create(), select))
        .fixed(alter, select)
        .showingRefusal();
  }

  /** Two rows of one partition show another key, order or default TTL; one, another type. */
  private Demo redefined(Table old) {
    Table meant = intended();
    String name = Words.quote(meant.name());
    boolean isRetyped =
        meant.columns().stream()
            .anyMatch(
                column -> !old.column(column.name()).orElseThrow().type().equals(column.type()));
    List<Line> lines = new ArrayList<>(List.of(create(), insert(meant, 1)));
    if (!isRetyped) {
      lines.add(insert(meant, 2));
      IntStream.concat(old.defaultTtl().stream(), meant.defaultTtl().stream())
          .filter(ttl -> ttl > 0)
          .min()
          .ifPresent(ttl -> lines.add(Line.advance(ttl)));
      lines.add(Line.of("SELECT * FROM " + name));
    }
    Demo demo =
        Demo.of(Refusal.creationOf(old), lines)
            .fixing(create(), Line.of("DROP TABLE " + name), create());
    return isRetyped ? demo.showingRefusal() : demo.unlessAlike("no SELECT shows the difference");
  }

  private Table intended() {
    Scope empty = Scope.of(Schema.UNKNOWN);
    Verdict verdict = new Validator(Dialect.CASSANDRA).check(create().cql(), empty);
    return empty.after(verdict).schema().tables().stream()
        .findFirst()
        .orElseThrow(() -> new CannotRun("the statement cannot be run on its own"));
  }

  private Line create() {
    return Refusal.unqualified(ignored.step().source());
  }

  private static Line insert(Table table, int sample) {
    return Line.of(
        "INSERT INTO %s (%s) VALUES (%s)"
            .formatted(
                Words.quote(table.name()),
                table.columns().stream()
                    .map(column -> Words.quote(column.name()))
                    .collect(joining(", ")),
                table.columns().stream()
                    .map(column -> Samples.of(column.type(), column.isPartitionKey() ? 1 : sample))
                    .collect(joining(", "))));
  }

  private static Table holderOf(CqlType type) {
    List<Column> columns =
        List.of(
            new Column("id", NativeType.INT, Column.Role.PARTITION_KEY),
            new Column("value", type.freeze(), Column.Role.REGULAR));
    return Table.of(Keyspace.UNNAMED, "holder", columns, Table.Knowledge.COMPLETE);
  }
}
