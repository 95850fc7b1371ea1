package dev.cqlvet.javasrc.library.builder;

import static dev.cqlvet.javasrc.library.builder.chain.Slot.BODY;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.CLUSTERING_COLUMNS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.CLUSTERING_KEY;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.COLUMNS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.DROPPED;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.IF_EXISTS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.KEY_COLUMNS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.ORDER;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.PARTITION_KEY;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.RENAMED;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.STATIC_COLUMNS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TABLE;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TAIL;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.UNWRITTEN;
import static dev.cqlvet.javasrc.library.builder.chain.Trait.OPEN;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.library.builder.chain.Layout;
import dev.cqlvet.javasrc.library.builder.chain.Step;

/** Driver 3's builder of DDL. Its chains are mutable, but for an ALTER, which each call copies. */
record SchemaBuilder3(Library library, Endings endings) {
  static final String PACKAGE = "com.datastax.driver.core.schemabuilder";

  void declare() {
    MethodTable options = TableOptions3.tableOptions(library);
    MethodTable.Start table = table(options).mutable(Layout.CREATE_TABLE);
    MethodTable.Start keyspace = keyspace().mutable(Layout.CHANGE);
    MethodTable.Start drop =
        endings
            .three()
            .in(PACKAGE, "Drop DropKeyspace")
            .on("build", Endings::cql)
            .put("ifExists", IF_EXISTS, "IF EXISTS")
            .mutable(Layout.DROP);
    MethodTable starts =
        new MethodTable(library)
            .in(PACKAGE, "SchemaBuilder")
            .start("createKeyspace", keyspace, "CREATE KEYSPACE", "$id0")
            .start("createTable", table, "TABLE", "$id0~")
            .start("createType", table, "TYPE", "$id0~")
            .start("createIndex", index().mutable(Layout.CREATE_INDEX), "INDEX", "$id0")
            .start("alterKeyspace", keyspace, "ALTER KEYSPACE", "$id0")
            .start("alterTable", alter(options).immutable(Layout.CHANGE), "ALTER TABLE", "$id0~")
            .start("dropKeyspace", drop, "KEYSPACE", "$id0")
            .start("dropTable", drop, "TABLE", "$id0~")
            .start("dropType", drop, "TYPE", "$id0~")
            .start("dropIndex", drop, "INDEX", "$id0~");
    starts
        .fragments(JavaType.of(PACKAGE + ".UDTType"))
        .on("frozen", "frozen<$id0>")
        .on("udtLiteral", "$raw0");
    TableOptions3.declareValues(library, starts);
  }

  private MethodTable creation(String types) {
    return endings.three().in(PACKAGE, types).put("ifNotExists", IF_EXISTS, "IF NOT EXISTS");
  }

  private MethodTable table(MethodTable options) {
    return creation("Create Create.Options CreateType")
        .extending(options)
        .on("build", Endings::cql)
        .on(
            "addPartitionKey addUDTPartitionKey",
            Line.putting(KEY_COLUMNS, "$id0 $type1").and(PARTITION_KEY, "$id0"))
        .on(
            "addClusteringColumn addUDTClusteringColumn",
            Line.putting(CLUSTERING_COLUMNS, "$id0 $type1").and(CLUSTERING_KEY, "$id0"))
        .put("addStaticColumn addUDTStaticColumn", STATIC_COLUMNS, "$id0 $type1 STATIC")
        .put("addColumn addUDTColumn", COLUMNS, "$id0 $type1")
        .put("addUDTListColumn", COLUMNS, "$id0 list<$type1>")
        .put("addUDTSetColumn", COLUMNS, "$id0 set<$type1>")
        .put("addUDTMapColumn", COLUMNS, "$id0 map<$type1, $type2>")
        .copy("withOptions", Line.adding(UNWRITTEN, ""))
        .put("clusteringOrder", ORDER, "$id0 $raw1")
        .put("compactStorage", TAIL, "COMPACT STORAGE");
  }

  private MethodTable index() {
    return creation("CreateIndex CreateIndex.CreateIndexOn")
        .put("onTable", TABLE, "ON $id0~")
        .copy("andColumn", Line.adding(COLUMNS, "$id0"))
        .copy("andKeysOfColumn", Line.adding(COLUMNS, "KEYS($id0)"));
  }

  private MethodTable keyspace() {
    return creation("KeyspaceOptions CreateKeyspace AlterKeyspace")
        .copy("with", Line.adding(UNWRITTEN, ""))
        .option("replication", "replication = $option0")
        .option("durableWrites", "durable_writes = $option0");
  }

  private MethodTable alter(MethodTable options) {
    return endings
        .three()
        .extending(options)
        .in(PACKAGE, "Alter Alter.Options Alter.AddColumn Alter.AlterColumn Alter.RenameColumn")
        .add("addColumn", COLUMNS, "$id0", OPEN)
        .on("addStaticColumn", Line.adding(BODY, "STATIC$ignored0").and(COLUMNS, "$id0", OPEN))
        .add("alterColumn", BODY, "ALTER $id0 TYPE", OPEN)
        .add("renameColumn", RENAMED, "$id0 TO", OPEN)
        .copy("type udtType", Line.adding(UNWRITTEN, " $type0").having(Step.Effect.COMPLETES))
        .copy("to", Line.adding(UNWRITTEN, " $id0").having(Step.Effect.COMPLETES))
        .copy("dropColumn", Line.adding(DROPPED, "$id0"))
        .copy("withOptions", Line.adding(UNWRITTEN, ""));
  }
}
