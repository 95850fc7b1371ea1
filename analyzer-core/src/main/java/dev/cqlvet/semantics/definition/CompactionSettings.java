package dev.cqlvet.semantics.definition;

import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks a table's {@code compaction}. A class from another package may take any options. */
record CompactionSettings(Context context, Setting compaction) {
  private static final String PACKAGE = "org.apache.cassandra.db.compaction.";
  private static final List<String> COMMON =
      List.of(
          "class",
          "enabled",
          "log_all",
          "only_purge_repaired_tombstones",
          "provide_overlapping_tombstones",
          "tombstone_compaction_interval",
          "tombstone_threshold",
          "unchecked_tombstone_compaction");
  private static final List<String> TIERED =
      List.of("bucket_high", "bucket_low", "max_threshold", "min_sstable_size", "min_threshold");
  private static final List<String> VENDORS =
      List.of("MemoryOnlyStrategy", "TieredCompactionStrategy");
  private static final String UNIFIED = "UnifiedCompactionStrategy";
  private static final Map<String, List<String>> STRATEGIES =
      Map.of(
          "SizeTieredCompactionStrategy",
          List.of(),
          "LeveledCompactionStrategy",
          List.of("fanout_size", "single_sstable_uplevel", "sstable_size_in_mb"),
          "TimeWindowCompactionStrategy",
          List.of(
              "compaction_window_size",
              "compaction_window_unit",
              "expired_sstable_check_frequency_seconds",
              "timestamp_resolution",
              "unsafe_aggressive_sstable_expiration"),
          UNIFIED,
          List.of(
              "base_shard_count",
              "expired_sstable_check_frequency_seconds",
              "flush_size_override",
              "max_sstables_to_compact",
              "min_sstable_size",
              "overlap_inclusion_method",
              "scaling_parameters",
              "sstable_growth",
              "target_sstable_size",
              "unsafe_aggressive_sstable_expiration"));

  void check() {
    List<Setting> entries = compaction.entries();
    if (entries.stream().anyMatch(entry -> entry.key().hasHole())) {
      return;
    }
    Setting strategy =
        Setting.find(entries, "class")
            .orElseThrow(() -> compaction.wrong("a 'class', such as 'UnifiedCompactionStrategy'"));
    String name = strategy.text().replace(PACKAGE, "");
    List<String> own = STRATEGIES.get(name);
    if (own == null) {
      boolean retired =
          name.equals("DateTieredCompactionStrategy") && context.allows(Leniency.OLD_FORMS);
      strategy.require(
          _ ->
              retired
                  || (VENDORS.contains(name) && context.allows(Leniency.VENDOR_OPTIONS))
                  || name.contains(".")
                  || context.allows(Leniency.OWN_NAMES),
          "one of " + String.join(", ", new TreeSet<>(STRATEGIES.keySet())));
      return;
    }
    List<String> known =
        Stream.of(COMMON, own, name.equals(UNIFIED) ? List.<String>of() : TIERED)
            .flatMap(List::stream)
            .toList();
    for (Setting entry : entries) {
      if (known.contains(entry.key().value())) {
        check(entry, name);
      } else {
        entry.refuseKey(context, name, known);
      }
    }
    requireOrder(
        entries,
        "min_threshold",
        "max_threshold",
        (min, max) -> min.orElse(4.0) <= max.orElse(32.0));

    requireOrder(
        entries, "bucket_low", "bucket_high", (low, high) -> low.orElse(0.5) < high.orElse(1.5));
  }

  private static void check(Setting entry, String strategy) {
    switch (entry.key().value()) {
      case "enabled",
          "log_all",
          "unchecked_tombstone_compaction",
          "unsafe_aggressive_sstable_expiration" ->
          entry.requireBoolean();
      case "provide_overlapping_tombstones" -> entry.requireWord("NONE", "ROW", "CELL");
      case "tombstone_threshold" ->
          entry.require(text -> !(Double.parseDouble(text) < 0), "a number from 0");
      case "tombstone_compaction_interval" -> entry.requireWhole(0, Long.MAX_VALUE);
      case "expired_sstable_check_frequency_seconds" ->
          entry.requireWhole(strategy.equals(UNIFIED) ? 1 : 0, Long.MAX_VALUE);
      case "min_threshold", "max_threshold" -> entry.requireWhole(2, Integer.MAX_VALUE);
      case "fanout_size", "sstable_size_in_mb", "compaction_window_size", "base_shard_count" ->
          entry.requireWhole(1, Integer.MAX_VALUE);
      case "max_sstables_to_compact" -> entry.requireWhole(Integer.MIN_VALUE, Integer.MAX_VALUE);
      case "bucket_low", "bucket_high" ->
          entry.require(text -> !Double.isNaN(Double.parseDouble(text)), "a number");
      case "compaction_window_unit" ->
          entry.require(
              List.of("MINUTES", "HOURS", "DAYS")::contains, "MINUTES, HOURS or DAYS, in capitals");
      case "timestamp_resolution" ->
          entry.require(
              List.of("SECONDS", "MILLISECONDS", "MICROSECONDS", "NANOSECONDS")::contains,
              "SECONDS, MILLISECONDS, MICROSECONDS or NANOSECONDS, in capitals");
      case "overlap_inclusion_method" -> entry.requireWord("NONE", "SINGLE", "TRANSITIVE");
      case "scaling_parameters" ->
          entry.require(
              text ->
                  Arrays.stream(text.split(","))
                      .allMatch(
                          part -> part.strip().matches("N|[LT]0*([2-9]|[1-9][0-9]+)|[+-]?[0-9]+")),
              "a list such as 'T4, N, L10'");
      case "sstable_growth" ->
          entry.require(
              text ->
                  text.endsWith("%")
                      || (Double.parseDouble(text) >= 0 && Double.parseDouble(text) <= 1),
              "a number from 0 to 1");
      case "target_sstable_size", "flush_size_override" ->
          entry.require(text -> bytes(text) >= 1 << 20, "a size of at least '1MiB'");
      case "min_sstable_size" ->
          entry.require(
              text -> (strategy.equals(UNIFIED) ? bytes(text) : Long.parseLong(text)) >= 0,
              strategy.equals(UNIFIED) ? "a size such as '100MiB'" : "a number of bytes");
      default -> {}
    }
  }

  /** A size such as {@code 1.5 GiB}; negative if it is none. */
  private static double bytes(String text) {
    Matcher size = Pattern.compile("([0-9.eE+-]+?) ?(?:([kKMGTPE])(i?))?B").matcher(text);
    if (!size.matches()) {
      return -1;
    }
    int power =
        size.group(2) == null ? 0 : "KMGTPE".indexOf(size.group(2).toUpperCase(Locale.ROOT)) + 1;
    return Double.parseDouble(size.group(1))
        * Math.pow("i".equals(size.group(3)) ? 1024 : 1000, power);
  }

  private static void requireOrder(
      List<Setting> entries,
      String lower,
      String upper,
      BiPredicate<Optional<Double>, Optional<Double>> ordered) {
    Optional<Setting> low = Setting.find(entries, lower);
    Optional<Setting> high = Setting.find(entries, upper);
    if (Stream.concat(low.stream(), high.stream()).noneMatch(Setting::isOpen)
        && !ordered.test(
            low.map(Setting::text).map(Double::valueOf),
            high.map(Setting::text).map(Double::valueOf))) {
      throw high.or(() -> low).orElseThrow().wrong("a " + lower + " below the " + upper);
    }
  }
}
