package dev.cqlvet.javasrc.library.builder;

import static dev.cqlvet.javasrc.library.builder.chain.Slot.OPTIONS;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.library.builder.chain.Layout;

/** The options of tables on driver 3, and the builders of their values. */
final class TableOptions3 {
  private static final String PACKAGE = SchemaBuilder3.PACKAGE;

  private TableOptions3() {}

  static MethodTable tableOptions(Library library) {
    return new MethodTable(library)
        .in(PACKAGE, "TableOptions")
        .option("freeformOption", "$raw0 = $option1")
        .option("additionalWritePolicy", "additional_write_policy = $option0")
        .option("bloomFilterFPChance", "bloom_filter_fp_chance = $option0")
        .option("caching", "caching = $keyword0")
        .option("caching", "caching = {'keys': $keyword0, 'rows_per_partition': $option1}")
        .option("cdc", "cdc = $option0")
        .option("comment", "comment = $option0")
        .option("compactionOptions", "compaction = $option0")
        .option("compressionOptions", "compression = $option0")
        .option("dcLocalReadRepairChance", "dclocal_read_repair_chance = $option0")
        .option("defaultTimeToLive", "default_time_to_live = $option0")
        .option("gcGraceSeconds", "gc_grace_seconds = $option0")
        .option("indexInterval", "index_interval = $option0")
        .option("maxIndexInterval", "max_index_interval = $option0")
        .option("memtableFlushPeriodInMillis", "memtable_flush_period_in_ms = $option0")
        .option("minIndexInterval", "min_index_interval = $option0")
        .option("populateIOCacheOnFlush", "populate_io_cache_on_flush = $option0")
        .option("readRepair", "read_repair = $option0")
        .option("readRepairChance", "read_repair_chance = $option0")
        .option("replicateOnWrite", "replicate_on_write = $option0")
        .option("speculativeRetry", "speculative_retry = $option0");
  }

  static void declareValues(Library library, MethodTable schemaBuilder) {
    MethodTable.Start strategy = compaction(library).mutable(Layout.MAP);
    MethodTable.Start compression =
        new MethodTable(library)
            .otherwise(Endings::unlisted)
            .in(PACKAGE, "TableOptions.CompressionOptions")
            .option("withChunkLengthInKb", "'chunk_length_kb': $option0")
            .option("withCRCCheckChance", "'crc_check_chance': $option0")
            .mutable(Layout.MAP);
    schemaBuilder
        .start("sizedTieredStategy", strategy, OPTIONS, "'class': 'SizeTieredCompactionStrategy'")
        .start("leveledStrategy", strategy, OPTIONS, "'class': 'LeveledCompactionStrategy'")
        .start("dateTieredStrategy", strategy, OPTIONS, "'class': 'DateTieredCompactionStrategy'")
        .start(
            "timeWindowCompactionStrategy",
            strategy,
            OPTIONS,
            "'class': 'TimeWindowCompactionStrategy'")
        .start("noCompression", compression, OPTIONS, "'sstable_compression': ''")
        .start("lz4", compression, OPTIONS, "'sstable_compression': 'LZ4Compressor'")
        .start("snappy", compression, OPTIONS, "'sstable_compression': 'SnappyCompressor'")
        .start("deflate", compression, OPTIONS, "'sstable_compression': 'DeflateCompressor'")
        .fragments(JavaType.of(PACKAGE + ".TableOptions.SpeculativeRetryValue"))
        .on("noSpeculativeRetry", "'NONE'")
        .on("noRows", "'none'")
        .on("allRows", "'all'")
        .on("rows", "$count0")
        .on("additionalWritePolicyNever", "'NEVER'")
        .on("always additionalWritePolicyAlways", "'ALWAYS'")
        .on("percentile additionalWritePolicyPercentile", "'$raw0percentile'")
        .on("millisecs additionalWritePolicyMillisecs", "'$raw0ms'");
  }

  private static MethodTable compaction(Library library) {
    String nested = PACKAGE + ".TableOptions.CompactionOptions";
    return new MethodTable(library)
        .otherwise(Endings::unlisted)
        .in(PACKAGE, "TableOptions.CompactionOptions")
        .in(nested, "SizeTieredCompactionStrategyOptions LeveledCompactionStrategyOptions")
        .in(nested, "DateTieredCompactionStrategyOptions TimeWindowCompactionStrategyOptions")
        .option("freeformOption", "'$raw0': $option1")
        .option("baseTimeSeconds", "'base_time_seconds': $option0")
        .option("bucketHigh", "'bucket_high': $option0")
        .option("bucketLow", "'bucket_low': $option0")
        .option("coldReadsRatioToOmit", "'cold_reads_to_omit': $option0")
        .option("compactionWindowSize", "'compaction_window_size': $option0")
        .option("compactionWindowUnit", "'compaction_window_unit': $option0")
        .option("enabled", "'enabled': $option0")
        .option("maxSSTableAgeDays", "'max_sstable_age_days': $option0")
        .option("maxThreshold", "'max_threshold': $option0")
        .option("minSSTableSizeInBytes", "'min_sstable_size': $option0")
        .option("minThreshold", "'min_threshold': $option0")
        .option("ssTableSizeInMB", "'sstable_size_in_mb': $option0")
        .option("timestampResolution", "'timestamp_resolution': $option0")
        .option("tombstoneCompactionIntervalInDay", "'tombstone_compaction_interval': $option0")
        .option("tombstoneThreshold", "'tombstone_threshold': $option0")
        .option("uncheckedTombstoneCompaction", "'unchecked_tombstone_compaction': $option0")
        .option(
            "unsafeAggressiveSSTableExpiration", "'unsafe_aggressive_sstable_expiration': '$raw0'");
  }
}
