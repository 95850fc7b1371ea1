package dev.cqlvet.javasrc.library.builder;

import static dev.cqlvet.javasrc.library.builder.chain.Slot.BODY;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.CLUSTERING_KEY;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.COLUMNS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.DROPPED;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.IF_EXISTS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.MODIFIER;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.NAME;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.PARTITION_KEY;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.RENAMED;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.SELECTION;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TABLE;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TAIL;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.library.builder.chain.Layout;

/** Driver 4's builder of DDL. Each call gives a new chain. */
record SchemaBuilder4(Library library, Endings endings) {
  static final String PACKAGE = QueryBuilder4.PACKAGE + ".schema";

  void declare() {
    MethodTable options = TableOptions4.tableOptions(library);
    MethodTable.Start table = table(options).immutable(Layout.CREATE_TABLE);
    MethodTable.Start routine = routine().immutable(Layout.CREATE_ROUTINE);
    MethodTable.Start keyspace = keyspace().immutable(Layout.CHANGE);
    MethodTable.Start alter = alter(options).immutable(Layout.CHANGE);
    MethodTable.Start drop =
        endings
            .four()
            .in(PACKAGE, "Drop")
            .put("ifExists", IF_EXISTS, "IF EXISTS")
            .immutable(Layout.DROP);
    MethodTable starts =
        new MethodTable(library)
            .in(QueryBuilder4.PACKAGE, "SchemaBuilder")
            .start("createKeyspace", keyspace, "CREATE KEYSPACE", "$id0")
            .start("createTable", table, "TABLE", "$id0~")
            .start("createType", table, "TYPE", "$id0~")
            .start("createIndex", index().immutable(Layout.CREATE_INDEX), "INDEX", "$id0~")
            .start(
                "createMaterializedView",
                view(options).immutable(Layout.CREATE_VIEW),
                NAME,
                "$id0~")
            .start("createFunction", routine, "FUNCTION", "$id0~")
            .start("createAggregate", routine, "AGGREGATE", "$id0~")
            .start("alterKeyspace", keyspace, "ALTER KEYSPACE", "$id0")
            .start("alterTable", alter, "ALTER TABLE", "$id0~")
            .start("alterType", alter, "ALTER TYPE", "$id0~")
            .start("alterMaterializedView", alter, "ALTER MATERIALIZED VIEW", "$id0~")
            .start("dropKeyspace", drop, "KEYSPACE", "$id0")
            .start("dropTable", drop, "TABLE", "$id0~")
            .start("dropType", drop, "TYPE", "$id0~")
            .start("dropIndex", drop, "INDEX", "$id0~")
            .start("dropMaterializedView", drop, "MATERIALIZED VIEW", "$id0~")
            .start("dropFunction", drop, "FUNCTION", "$id0~")
            .start("dropAggregate", drop, "AGGREGATE", "$id0~");
    starts.fragments(DataTypeTables.FOUR).on("udt", "frozen<$id0>$true1 | $id0$false1");
    TableOptions4.declareValues(library, starts);
  }

  private MethodTable creation(String types) {
    return endings.four().in(PACKAGE, types).put("ifNotExists", IF_EXISTS, "IF NOT EXISTS");
  }

  private MethodTable table(MethodTable options) {
    Line column = Line.putting(COLUMNS, "$id0 $type1");
    return creation("CreateTable CreateTableStart CreateTableWithOptions OngoingPartitionKey")
        .in(PACKAGE, "CreateType CreateTypeStart OngoingCreateType")
        .extending(options)
        .on("withPartitionKey", column.and(PARTITION_KEY, "$id0"))
        .on("withClusteringColumn", column.and(CLUSTERING_KEY, "$id0"))
        .on("withColumn withField", column)
        .put("withStaticColumn", COLUMNS, "$id0 $type1 STATIC")
        .put("withCompactStorage", TAIL, "COMPACT STORAGE")
        .option("withExtensions", "extensions = $encoded0");
  }

  private MethodTable view(MethodTable options) {
    return creation(
            "CreateMaterializedView CreateMaterializedViewStart CreateMaterializedViewWhere")
        .in(PACKAGE, "CreateMaterializedViewSelection CreateMaterializedViewPrimaryKey")
        .extending(options)
        .extending(QueryBuilder4.where(library))
        .put("asSelectFrom", TABLE, "FROM $id0~")
        .add("all", SELECTION, "*")
        .each("column columns columnsIds", SELECTION, "$id0")
        .put("withPartitionKey", PARTITION_KEY, "$id0")
        .put("withClusteringColumn", CLUSTERING_KEY, "$id0");
  }

  private MethodTable index() {
    return creation("CreateIndex CreateIndexStart CreateIndexOnTable")
        .on("custom", Line.putting(BODY, "USING '$raw0'").and(MODIFIER, "CUSTOM"))
        .on(
            "usingSASI",
            Line.putting(BODY, "USING 'org.apache.cassandra.index.sasi.SASIIndex'")
                .and(MODIFIER, "CUSTOM"))
        .put("onTable", TABLE, "ON $id0~")
        .add("andColumn", COLUMNS, "$id0 | $id0$null1 | $raw1($id0)")
        .add("andColumnKeys", COLUMNS, "KEYS($id0)")
        .add("andColumnValues", COLUMNS, "VALUES($id0)")
        .add("andColumnEntries", COLUMNS, "ENTRIES($id0)")
        .add("andColumnFull", COLUMNS, "FULL($id0)")
        .option("withOption", "$raw0 = $option1")
        .option("withSASIOptions", "OPTIONS = $option0");
  }

  private MethodTable routine() {
    return creation("CreateFunctionEnd CreateFunctionStart CreateFunctionWithNullOption")
        .in(PACKAGE, "CreateFunctionWithType CreateFunctionWithLanguage")
        .in(PACKAGE, "CreateAggregateStart CreateAggregateStateFunc CreateAggregateEnd")
        .put("orReplace", MODIFIER, "OR REPLACE")
        .add("withParameter", COLUMNS, "$type0 | $id0 $type1")
        .add("returnsNullOnNull", BODY, "RETURNS NULL ON NULL INPUT")
        .add("calledOnNull", BODY, "CALLED ON NULL INPUT")
        .add("returnsType", BODY, "RETURNS $type0")
        .add("withLanguage", BODY, "LANGUAGE $raw0")
        .add("withJavaLanguage", BODY, "LANGUAGE java")
        .add("withJavaScriptLanguage", BODY, "LANGUAGE javascript")
        .add("as", BODY, "AS $raw0")
        .add("asQuoted", BODY, "AS $literal0")
        .add("withSFunc", BODY, "SFUNC $id0")
        .add("withSType", BODY, "STYPE $type0")
        .option("withFinalFunc", "FINALFUNC $id0")
        .put("withInitCond", TAIL, "INITCOND $term0");
  }

  private MethodTable keyspace() {
    return creation("CreateKeyspace CreateKeyspaceStart AlterKeyspace AlterKeyspaceStart")
        .option(
            "withSimpleStrategy",
            "replication = {'class': 'SimpleStrategy', 'replication_factor': $count0}")
        .option("withNetworkTopologyStrategy", "replication = $unlisted0")
        .option(
            "withNetworkTopologyStrategy",
            "replication = {'class': 'NetworkTopologyStrategy', $entries0}")
        .option("withReplicationOptions", "replication = $option0")
        .option("withDurableWrites", "durable_writes = $option0")
        .option("withOption", "$raw0 = $option1");
  }

  private MethodTable alter(MethodTable options) {
    return endings
        .four()
        .extending(options)
        .in(PACKAGE, "AlterTableStart AlterTableAddColumnEnd AlterTableDropColumnEnd")
        .in(PACKAGE, "AlterTableRenameColumnEnd AlterTableWithOptionsEnd AlterTypeStart")
        .in(PACKAGE, "AlterTypeRenameFieldEnd AlterMaterializedView AlterMaterializedViewStart")
        .put("addColumn addField", COLUMNS, "$id0 $type1")
        .put("addStaticColumn", COLUMNS, "$id0 $type1 STATIC")
        .each("dropColumn dropColumns", DROPPED, "$id0")
        .put("renameColumn renameField", RENAMED, "$id0 TO $id1")
        .put("alterColumn alterField", BODY, "ALTER $id0 TYPE $type1")
        .put("dropCompactStorage", BODY, "DROP COMPACT STORAGE");
  }
}
