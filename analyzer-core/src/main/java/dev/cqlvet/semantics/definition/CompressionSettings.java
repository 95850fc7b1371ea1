package dev.cqlvet.semantics.definition;

import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Checks a table's {@code compression}. A class from another package may take any options. */
record CompressionSettings(Context context, Setting compression) {
  private static final String PACKAGE = "org.apache.cassandra.io.compress.";
  private static final List<String> COMMON =
      List.of("class", "enabled", "chunk_length_in_kb", "min_compress_ratio");
  private static final List<String> RETIRED =
      List.of("sstable_compression", "chunk_length_kb", "crc_check_chance");
  private static final Map<String, List<String>> COMPRESSORS =
      Map.of(
          "LZ4Compressor", List.of("lz4_compressor_type", "lz4_high_compressor_level"),
          "ZstdCompressor", List.of("compression_level"),
          "SnappyCompressor", List.of(),
          "DeflateCompressor", List.of(),
          "NoopCompressor", List.of());

  void check() {
    List<Setting> entries = compression.entries();
    if (entries.isEmpty() || entries.stream().anyMatch(entry -> entry.key().hasHole())) {
      return;
    }
    entries.stream()
        .filter(entry -> RETIRED.contains(entry.key().value()))
        .forEach(entry ->
            entry.refuseRetired(
                context,
                "use 'class' and 'chunk_length_in_kb'; crc_check_chance is an option of the table"));
    if (Setting.find(entries, "enabled")
        .filter(enabled -> !enabled.text().equalsIgnoreCase("true"))
        .isPresent()) {
      if (entries.size() > 1
          && entries.stream().noneMatch(Setting::isOpen)
          && !context.allows(Leniency.OLD_FORMS)) {
        throw compression.wrong("no other option beside 'enabled': false");
      }
      return;
    }
    if (Setting.find(entries, "sstable_compression").isEmpty()) {
      check(
          entries,
          Setting.find(entries, "class")
              .orElseThrow(() -> compression.wrong("a 'class', such as 'LZ4Compressor'")));
    }
  }

  private void check(List<Setting> entries, Setting compressor) {
    String name = compressor.text().replace(PACKAGE, "");
    List<String> own = COMPRESSORS.get(name);
    if (own == null) {
      compressor.require(
          _ -> name.contains(".") || context.allows(Leniency.OWN_NAMES),
          "one of " + String.join(", ", new TreeSet<>(COMPRESSORS.keySet())));
      return;
    }
    List<String> known = Stream.concat(COMMON.stream(), own.stream()).toList();
    for (Setting entry : entries) {
      if (known.contains(entry.key().value())) {
        check(entry);
      } else if (!RETIRED.contains(entry.key().value())) {
        entry.refuseKey(context, name, known);
      }
    }
  }

  private static void check(Setting entry) {
    switch (entry.key().value()) {
      case "chunk_length_in_kb" ->
          entry.require(
              text ->
                  Integer.bitCount(Integer.parseInt(text)) == 1
                      && Integer.parseInt(text) > 0
                      && Integer.parseInt(text) <= Integer.MAX_VALUE / 1024,
              "a power of two");
      case "min_compress_ratio" ->
          entry.require(
              text -> Double.parseDouble(text) == 0 || Double.parseDouble(text) >= 1,
              "0, or a number from 1");
      case "lz4_compressor_type" ->
          entry.require(List.of("fast", "high")::contains, "fast or high");
      case "lz4_high_compressor_level" -> entry.requireWhole(1, 17);
      case "compression_level" -> entry.requireWhole(-131_072, 22);
      default -> {}
    }
  }
}
