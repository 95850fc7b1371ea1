package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Property;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.TableOptions;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.source.MappedText;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * One option, or one entry of an option's map, with the checks of its value. A value with a hole
 * passes them all.
 */
record Setting(Name key, Term value) {
  /** Those of DataStax Enterprise and Astra, then of Amazon Keyspaces. */
  private static final Set<String> VENDOR_KEYS =
      Set.of(
          "graph_engine",
          "index_analyzer",
          "nodesync",
          "query_analyzer",
          "source_model",
          "autoscaling_settings",
          "custom_properties",
          "replica_updates",
          "tags");

  static Setting of(Property property) {
    return new Setting(property.name(), property.value());
  }

  static Optional<Setting> find(List<Setting> settings, String key) {
    return settings.stream().filter(setting -> setting.key().value().equals(key)).findFirst();
  }

  /** The options with this one recorded. */
  TableOptions addTo(TableOptions options) {
    return value instanceof Term.MapLiteral
        ? options.with(key.value(), asMap())
        : options.with(key.value(), text());
  }

  boolean isOpen() {
    return key.hasHole()
        || value instanceof Term.Hole
        || (value instanceof Term.Literal literal && literal.hasHole());
  }

  String text() {
    if (value instanceof Term.MapLiteral) {
      throw wrong("a single value, not a map");
    }
    return textOf(value);
  }

  List<Setting> entries() {
    if (value instanceof Term.MapLiteral map) {
      return map.entries().stream()
          .map(entry ->
              new Setting(new Name(textOf(entry.key()), entry.key().range()), entry.value()))
          .toList();
    }
    if (value instanceof Term.Hole) {
      return List.of(new Setting(new Name(text(), value.range()), value));
    }
    throw wrong("a map: {'key': 'value'}");
  }

  SortedMap<String, String> asMap() {
    SortedMap<String, String> map = new TreeMap<>();
    entries().forEach(entry -> map.put(entry.key().value(), entry.text()));
    return Collections.unmodifiableSortedMap(map);
  }

  void require(Predicate<String> test, String wanted) {
    try {
      if (!isOpen() && !test.test(text())) {
        throw wrong(wanted);
      }
    } catch (NumberFormatException _) {
      throw wrong(wanted);
    }
  }

  void requireWhole(long least, long most) {
    require(
        text -> Long.parseLong(text) >= least && Long.parseLong(text) <= most,
        most >= Integer.MAX_VALUE
            ? "a whole number from " + least
            : "a whole number from " + least + " to " + most);
  }

  void requireFraction() {
    require(
        text -> !(Double.parseDouble(text) < 0 || Double.parseDouble(text) > 1),
        "a number from 0 to 1");
  }

  /** Requires one of some words, in any letter case. */
  void requireWord(String... words) {
    require(
        text -> Arrays.stream(words).anyMatch(text::equalsIgnoreCase),
        "one of " + String.join(", ", words));
  }

  void requireBoolean() {
    requireWord("true", "false");
  }

  /**
   * Options of tables and keyspaces take more spellings than those inside maps; 3.11 took any other
   * word for false.
   */
  void requireSwitch(Context context) {
    require(
        text ->
            context.allows(Leniency.OLD_FORMS)
                || List.of("true", "false", "yes", "no", "1", "0")
                    .contains(text.toLowerCase(Locale.ROOT)),
        "true or false");
  }

  boolean isVendors(Context context) {
    return context.allows(Leniency.VENDOR_OPTIONS)
        && (VENDOR_KEYS.contains(key.value()) || key.value().startsWith("cosmosdb_"));
  }

  /** Refuses the key, unless it has a hole or the server may have options of its own. */
  void refuseKey(Context context, String owner, Collection<String> known) {
    if (!key.hasHole() && !context.allows(Leniency.OWN_NAMES) && !isVendors(context)) {
      throw new Refusal(
          Verdict.Kind.INVALID,
          key.range(),
          owner + " has no option " + name(key),
          Refusal.suggestion(key.value(), known).orElse("remove it"));
    }
  }

  /** Refuses an option that only older servers have, unless the dialect has them. */
  void refuseRetired(Context context, String help) {
    if (!context.allows(Leniency.OLD_FORMS)) {
      throw invalid(key.range(), "Cassandra 5.0 no longer has the option " + name(key), help);
    }
  }

  Refusal wrong(String wanted) {
    return invalid(value.range(), "this is no value for `" + key.value() + "`", "give " + wanted);
  }

  private static String textOf(Term term) {
    return term instanceof Term.Literal literal ? literal.text() : String.valueOf(MappedText.HOLE);
  }
}
