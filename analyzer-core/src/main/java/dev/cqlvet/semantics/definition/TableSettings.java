package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;

import dev.cqlvet.cql.ast.Property;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.schema.TableOptions;
import dev.cqlvet.semantics.literal.Scalars;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.source.MappedText;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks the options of a table or view. */
record TableSettings(Context context) {
  private static final List<String> NAMES =
      List.of(
          "additional_write_policy",
          "allow_auto_snapshot",
          "bloom_filter_fp_chance",
          "caching",
          "cdc",
          "comment",
          "compaction",
          "compression",
          "crc_check_chance",
          "default_time_to_live",
          "gc_grace_seconds",
          "id",
          "incremental_backups",
          "max_index_interval",
          "memtable",
          "memtable_flush_period_in_ms",
          "min_index_interval",
          "read_repair",
          "speculative_retry");

  /** The lowest rate of false positives that the server's Bloom filters reach. */
  private static final double BEST_FILTER = 6.71e-5;

  private static final int DEFAULT_MIN_INTERVAL = 128;
  private static final int DEFAULT_MAX_INTERVAL = 2048;

  TableOptions apply(TableOptions before, List<Property> properties) {
    List<Setting> settings = properties.stream().map(Setting::of).toList();
    TableOptions options = before;
    for (Setting setting : settings) {
      check(setting);
      // Options in a hole may set the TTL.
      options =
          !setting.key().hasHole()
              ? setting.addTo(options)
              : Setting.find(settings, "default_time_to_live").isPresent()
                  ? options
                  : options.with("default_time_to_live", String.valueOf(MappedText.HOLE));
    }
    checkIntervals(settings);
    return options;
  }

  TableOptions alter(TableOptions before, List<Property> properties) {
    find(properties, "id")
        .ifPresent(id -> {
          throw invalid(id.key().range(), "a table's id cannot be changed", "remove the option");
        });
    return apply(before, properties);
  }

  /** Checks the options that depend on the kind of table. */
  static void checkAgainst(Table table, List<Property> properties) {
    if (table.hasCounters() || table.view().isPresent()) {
      find(properties, "default_time_to_live")
          .filter(ttl -> !ttl.isOpen() && Integer.parseInt(ttl.text()) > 0)
          .ifPresent(ttl -> {
            throw invalid(
                ttl.key().range(),
                table.hasCounters()
                    ? "counters cannot expire"
                    : "a view's rows expire with those of its table",
                "remove default_time_to_live");
          });
    }
  }

  /** Updates to a view are kept for a replica that is down only as long as tombstones are. */
  static void requireGrace(List<Property> properties) {
    find(properties, "gc_grace_seconds")
        .ifPresent(grace ->
            grace.require(
                text -> Integer.parseInt(text) > 0,
                "more than 0 to a materialized view and its table"));
  }

  private void check(Setting setting) {
    switch (setting.key().value()) {
      case "comment", "memtable" -> setting.text();
      case "allow_auto_snapshot", "incremental_backups" -> setting.requireSwitch(context);
      case "cdc" -> {
        if (!context.allows(Leniency.OWN_NAMES)) {
          setting.requireSwitch(context);
        }
      }
      case "bloom_filter_fp_chance" ->
          setting.require(TableSettings::isFilterRate, "a number above 0.0000671, and at most 1");
      case "crc_check_chance" -> setting.requireFraction();
      case "default_time_to_live" -> checkTtl(setting);
      case "gc_grace_seconds", "memtable_flush_period_in_ms" ->
          setting.requireWhole(0, Integer.MAX_VALUE);
      case "min_index_interval", "max_index_interval" -> setting.requireWhole(1, Integer.MAX_VALUE);
      case "speculative_retry", "additional_write_policy" ->
          setting.require(
              text ->
                  (context.allows(Leniency.OLD_FORMS) && isOldRetryPolicy(text))
                      || isRetryPolicy(text),
              "ALWAYS, NEVER, a percentile such as '99p', a time such as '50ms', or 'MIN(99p, 50ms)'");
      case "read_repair" -> setting.requireWord("BLOCKING", "NONE");
      case "id" ->
          setting.require(text -> Scalars.parse(NativeType.UUID, text).isPresent(), "a UUID");
      case "caching" -> setting.entries().forEach(this::checkCaching);
      case "compaction" -> new CompactionSettings(context, setting).check();
      case "compression" -> new CompressionSettings(context, setting).check();
      case "extensions" -> {}
      case "read_repair_chance", "dclocal_read_repair_chance" ->
          setting.refuseRetired(context, "remove it: `read_repair` took its place in 4.0");
      default -> setting.refuseKey(context, "a table", NAMES);
    }
  }

  private static void checkTtl(Setting ttl) {
    try {
      ttl.requireWhole(0, TableOptions.MAX_TTL);
    } catch (Refusal refusal) {
      boolean tooLarge = !ttl.text().isEmpty() && ttl.text().chars().allMatch(Character::isDigit);
      throw tooLarge ? Refusal.ttlTooLarge(ttl.value().range()) : refusal;
    }
  }

  private void checkCaching(Setting entry) {
    switch (entry.key().value()) {
      case "keys" -> entry.requireWord("ALL", "NONE");
      case "rows_per_partition" ->
          entry.require(
              text ->
                  text.equalsIgnoreCase("ALL")
                      || text.equalsIgnoreCase("NONE")
                      || Integer.parseInt(text) >= 0,
              "ALL, NONE or a number of rows");
      default -> entry.refuseKey(context, "caching", List.of("keys", "rows_per_partition"));
    }
  }

  /** Even in ALTER, the server compares an interval with the default of the other. */
  private static void checkIntervals(List<Setting> settings) {
    Optional<Setting> min = Setting.find(settings, "min_index_interval");
    Optional<Setting> max = Setting.find(settings, "max_index_interval");
    if (Stream.concat(min.stream(), max.stream()).noneMatch(Setting::isOpen)
        && min.map(Setting::text).map(Integer::valueOf).orElse(DEFAULT_MIN_INTERVAL)
            > max.map(Setting::text).map(Integer::valueOf).orElse(DEFAULT_MAX_INTERVAL)) {
      throw max.or(() -> min)
          .orElseThrow()
          .wrong("both intervals, with min_index_interval at most max_index_interval");
    }
  }

  /** To the server, -1 stands for the default. */
  private static boolean isFilterRate(String text) {
    double rate = Double.parseDouble(text);
    return rate == -1 || !(rate <= BEST_FILTER || rate > 1);
  }

  private static boolean isRetryPolicy(String written) {
    String text = written.toLowerCase(Locale.ROOT);
    Matcher pair =
        Pattern.compile("(?:min|max)\\(([0-9.]+[a-z]+)\\s*,\\s*([0-9.]+[a-z]+)\\)").matcher(text);
    if (pair.matches()) {
      return isRetryPolicy(pair.group(1))
          && isRetryPolicy(pair.group(2))
          && pair.group(1).endsWith("ms") != pair.group(2).endsWith("ms");
    }
    Matcher single = Pattern.compile("([0-9.]+)(ms|p|percentile)").matcher(text);
    if (!single.matches()) {
      return List.of("always", "never", "none").contains(text);
    }
    double number = Double.parseDouble(single.group(1));
    return text.endsWith("ms") || (number > 0 && number < 100);
  }

  /** 3.11 let a space follow the number, and took both ends of the range of percentiles. */
  private static boolean isOldRetryPolicy(String written) {
    return written.matches("(?i)[0-9.]+ *ms|(\\d\\d?(\\.\\d*)?|100(\\.0*)?) *percentile");
  }

  private static Optional<Setting> find(List<Property> properties, String key) {
    return Setting.find(properties.stream().map(Setting::of).toList(), key);
  }
}
