package dev.cqlvet.javasrc.library.builder;

import static dev.cqlvet.javasrc.library.builder.chain.Slot.OPTIONS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.ORDER;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.library.builder.chain.Layout;
import java.util.List;

/** The options of tables and views on driver 4, and the builders of their values. */
final class TableOptions4 {
  private TableOptions4() {}

  static MethodTable tableOptions(Library library) {
    Line ordering = Line.putting(ORDER, "$id0 $raw1");
    MethodTable table =
        new MethodTable(library)
            .in(SchemaBuilder4.PACKAGE, "RelationOptions RelationStructure")
            .on("withClusteringOrder", ordering)
            .on(
                "withClusteringOrder withClusteringOrderByIds",
                ordering.taking(Line.Arguments.ENTRIES))
            .option("withOption", "$raw0 = $option1")
            .option("withBloomFilterFpChance", "bloom_filter_fp_chance = $option0")
            .option(
                "withCaching", "caching = {'keys': 'ALL', 'rows_per_partition': $option1}$true0")
            .option(
                "withCaching", "caching = {'keys': 'NONE', 'rows_per_partition': $option1}$false0")
            .option("withCaching", "caching = $encoded0$ignored1")
            .option("withCDC", "cdc = $option0")
            .option("withComment", "comment = $option0")
            .option("withCompaction", "compaction = $option0")
            .option("withCRCCheckChance", "crc_check_chance = $option0")
            .option("withDcLocalReadRepairChance", "dclocal_read_repair_chance = $option0")
            .option("withDefaultTimeToLiveSeconds", "default_time_to_live = $option0")
            .option("withGcGraceSeconds", "gc_grace_seconds = $option0")
            .option("withMaxIndexInterval", "max_index_interval = $option0")
            .option("withMemtableFlushPeriodInMs", "memtable_flush_period_in_ms = $option0")
            .option("withMinIndexInterval", "min_index_interval = $option0")
            .option("withNoCompression", "compression = {'sstable_compression': ''}")
            .option("withReadRepairChance", "read_repair_chance = $option0")
            .option("withSpeculativeRetry", "speculative_retry = $option0")
            .option("withCompression", compression("$option0", 1));
    for (String name : List.of("LZ4", "Zstd", "Snappy", "Deflate")) {
      table.option("with" + name + "Compression", compression("'" + name + "Compressor'", 0));
    }
    return table;
  }

  /** The overloads that give a chunk's length, and a chance to check it, from an index on. */
  private static String compression(String algorithm, int first) {
    String start = "compression = {'class': " + algorithm;
    return String.join(
        " | ",
        start + "}",
        start + ", 'chunk_length_in_kb': $option" + first + "}",
        start
            + ", 'chunk_length_kb': $option"
            + first
            + ", 'crc_check_chance': $option"
            + (first + 1)
            + "}");
  }

  static void declareValues(Library library, MethodTable schemaBuilder) {
    MethodTable.Start strategy = compaction(library).immutable(Layout.MAP);
    schemaBuilder
        .start(
            "sizeTieredCompactionStrategy",
            strategy,
            OPTIONS,
            "'class': 'SizeTieredCompactionStrategy'")
        .start(
            "leveledCompactionStrategy", strategy, OPTIONS, "'class': 'LeveledCompactionStrategy'")
        .start(
            "timeWindowCompactionStrategy",
            strategy,
            OPTIONS,
            "'class': 'TimeWindowCompactionStrategy'");
    MethodTable rows =
        new MethodTable(library).in(QueryBuilder4.PACKAGE, "SchemaBuilder.RowsPerPartition");
    rows.fragments(rows.type()).on("rows", "'$raw0'");
  }

  private static MethodTable compaction(Library library) {
    return new MethodTable(library)
        .otherwise(Endings::unlisted)
        .in(SchemaBuilder4.PACKAGE + ".compaction", "CompactionStrategy LeveledCompactionStrategy")
        .in(
            SchemaBuilder4.PACKAGE + ".compaction",
            "SizeTieredCompactionStrategy TimeWindowCompactionStrategy")
        .option("withOption", "'$raw0': $option1")
        .option("withBucketHigh", "'bucket_high': $option0")
        .option("withBucketLow", "'bucket_low': $option0")
        .option("withColdReadsToOmit", "'cold_reads_to_omit': $option0")
        .option(
            "withCompactionWindow",
            "'compaction_window_size': $option0, 'compaction_window_unit': $option1")
        .option("withEnabled", "'enabled': $option0")
        .option("withMaxThreshold", "'max_threshold': $option0")
        .option("withMinSSTableSizeInBytes", "'min_sstable_size': $option0")
        .option("withMinThreshold", "'min_threshold': $option0")
        .option("withOnlyPurgeRepairedTombstones", "'only_purge_repaired_tombstones': $option0")
        .option("withSSTableSizeInMB", "'sstable_size_in_mb': $option0")
        .option("withTimestampResolution", "'timestamp_resolution': $option0")
        .option(
            "withTombstoneCompactionIntervalInSeconds", "'tombstone_compaction_interval': $option0")
        .option("withTombstoneThreshold", "'tombstone_threshold': $option0")
        .option("withUncheckedTombstoneCompaction", "'unchecked_tombstone_compaction': $option0")
        .option(
            "withUnsafeAggressiveSSTableExpiration",
            "'unsafe_aggressive_sstable_expiration': $option0");
  }
}
