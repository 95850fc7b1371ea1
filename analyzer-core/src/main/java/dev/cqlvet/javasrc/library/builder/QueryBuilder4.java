package dev.cqlvet.javasrc.library.builder;

import static dev.cqlvet.javasrc.library.builder.chain.Slot.ASSIGNMENTS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.COLUMNS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.CONDITIONS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.DISTINCT;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.FILTERING;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.GROUPS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.IF_EXISTS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.JSON;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.LIMIT;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.ORDER;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.PARTITION_LIMIT;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.SELECTION;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TABLE;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TAIL;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TIMESTAMP;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TTL;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.UNWRITTEN;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.VALUES;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.WHERE;
import static dev.cqlvet.javasrc.library.builder.chain.Trait.OPEN;
import static dev.cqlvet.javasrc.library.builder.chain.Trait.UNSAFE;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.library.builder.chain.Layout;
import dev.cqlvet.javasrc.library.builder.chain.Step;

/** Driver 4's builder of queries and writes. Each call gives a new chain. */
record QueryBuilder4(Library library, Endings endings) {
  static final String PACKAGE = "com.datastax.oss.driver.api.querybuilder";

  void declare() {
    MethodTable where = where(library);
    MethodTable conditional = conditional(where);
    MethodTable truncate = endings.four().in(PACKAGE, "truncate.Truncate");
    MethodTable starts =
        new MethodTable(library)
            .in(PACKAGE, "QueryBuilder")
            .start("selectFrom", select(where).immutable(Layout.SELECT), TABLE, "FROM $id0~")
            .start("insertInto", insert().immutable(Layout.INSERT), TABLE, "$id0~")
            .start("update", update(conditional).immutable(Layout.UPDATE), TABLE, "$id0~")
            .start("deleteFrom", delete(conditional).immutable(Layout.DELETE), TABLE, "FROM $id0~")
            .start("truncate", truncate.immutable(Layout.TRUNCATE), TABLE, "$id0~");
    Fragments4.declare(library, starts);
  }

  static MethodTable where(Library library) {
    MethodTable operators = new MethodTable(library);
    Fragments4.operators(operators.clauses(UNWRITTEN, Step.Effect.COMPLETES));
    return new MethodTable(library)
        .extending(operators)
        .in(PACKAGE + ".relation", "OngoingWhereClause")
        .each("where", WHERE, "$term0")
        .add("whereColumn", WHERE, "$id0", OPEN)
        .add("whereMapValue", WHERE, "$id0[$term1]", OPEN)
        .add("whereToken whereTokenFromIds", WHERE, "token($id0...)", OPEN)
        .add("whereColumns whereColumnIds", WHERE, "($id0...)", OPEN)
        .add("whereCustomIndex", WHERE, "expr($id0, $term1)", UNSAFE)
        .add("whereRaw", WHERE, "$raw0", UNSAFE);
  }

  private MethodTable conditional(MethodTable where) {
    return new MethodTable(library)
        .extending(where)
        .in(PACKAGE, "condition.ConditionalStatement")
        .add("ifExists", CONDITIONS, "EXISTS")
        .each("if_", CONDITIONS, "$term0")
        .add("ifColumn", CONDITIONS, "$id0", OPEN)
        .add("ifField", CONDITIONS, "$id0.$id1", OPEN)
        .add("ifElement", CONDITIONS, "$id0[$term1]", OPEN)
        .add("ifRaw", CONDITIONS, "$raw0");
  }

  private MethodTable select(MethodTable where) {
    Line ordering = Line.putting(ORDER, "$id0 $raw1");
    MethodTable table =
        endings
            .four()
            .extending(where)
            .in(PACKAGE + ".select", "Select SelectFrom OngoingSelection")
            .put("json", JSON, "JSON")
            .put("distinct", DISTINCT, "DISTINCT")
            .each("selector selectors columns columnsIds", SELECTION, "$selector0")
            .add("literal", SELECTION, "$literal0 | $encoded0$ignored1")
            .add("raw", SELECTION, "$raw0")
            .on("as", Line.adding(SELECTION, " AS $id0").having(Step.Effect.EXTENDS))
            .each("groupBy groupByColumns groupByColumnIds", GROUPS, "$selector0")
            .on("orderBy", ordering)
            .on("orderBy orderByIds", ordering.taking(Line.Arguments.ENTRIES))
            .put("orderByAnnOf", ORDER, "$id0 ANN OF $encoded1")
            .put("limit", LIMIT, "LIMIT $count0")
            .put("perPartitionLimit", PARTITION_LIMIT, "PER PARTITION LIMIT $count0")
            .put("allowFiltering", FILTERING, "ALLOW FILTERING");
    Fragments4.selectors(table.clauses(SELECTION, Step.Effect.ADDS));
    return table;
  }

  private MethodTable insert() {
    Line value = Line.putting(COLUMNS, "$id0$ignored1").and(VALUES, "$term1");
    return endings
        .four()
        .in(PACKAGE + ".insert", "RegularInsert Insert InsertInto JsonInsert OngoingValues")
        .on("value", value)
        .on("values valuesByIds", value.taking(Line.Arguments.ENTRIES))
        .put("json", JSON, "JSON $literal0 | JSON $encoded0$ignored1")
        .put("defaultNull", TAIL, "DEFAULT NULL")
        .put("defaultUnset", TAIL, "DEFAULT UNSET")
        .put("ifNotExists", IF_EXISTS, "IF NOT EXISTS")
        .put("usingTimestamp", TIMESTAMP, "TIMESTAMP $count0")
        .put("usingTtl", TTL, "TTL $count0");
  }

  private MethodTable update(MethodTable conditional) {
    MethodTable table =
        endings
            .four()
            .extending(conditional)
            .in(PACKAGE + ".update", "Update UpdateStart UpdateWithAssignments OngoingAssignment")
            .each("set", ASSIGNMENTS, "$term0")
            .put("usingTimestamp", TIMESTAMP, "TIMESTAMP $count0")
            .put("usingTtl", TTL, "TTL $count0");
    Fragments4.assignments(table.clauses(ASSIGNMENTS, Step.Effect.ADDS));
    return table;
  }

  private MethodTable delete(MethodTable conditional) {
    return endings
        .four()
        .extending(conditional)
        .in(PACKAGE + ".delete", "Delete DeleteSelection")
        .each("selector selectors column", SELECTION, "$selector0")
        .add("field", SELECTION, "$id0.$id1")
        .add("element", SELECTION, "$id0[$term1]", UNSAFE)
        .add("raw", SELECTION, "$raw0")
        .put("usingTimestamp", TIMESTAMP, "TIMESTAMP $count0");
  }
}
