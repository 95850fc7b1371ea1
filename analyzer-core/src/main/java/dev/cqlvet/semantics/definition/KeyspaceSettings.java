package dev.cqlvet.semantics.definition;

import dev.cqlvet.cql.ast.Property;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.TableOptions;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Checks the options of a keyspace. The names of a cluster's data centres cannot be known. */
record KeyspaceSettings(Context context) {
  private static final String PACKAGE = "org.apache.cassandra.locator.";
  private static final List<String> STRATEGIES =
      List.of("SimpleStrategy", "NetworkTopologyStrategy");

  TableOptions apply(TableOptions before, List<Property> properties) {
    TableOptions options = before;
    for (Property property : properties) {
      Setting setting = Setting.of(property);
      switch (setting.key().value()) {
        case "replication" -> checkReplication(setting);
        case "durable_writes" -> setting.requireSwitch(context);
        default ->
            setting.refuseKey(context, "a keyspace", List.of("replication", "durable_writes"));
      }
      boolean keepsOld = setting.value() instanceof Term.MapLiteral map && map.entries().isEmpty();
      options = keepsOld ? options : setting.addTo(options);
    }
    return options;
  }

  /** A number of replicas, perhaps with how many of them are transient: {@code 3/1}. */
  private static boolean isFactor(String text) {
    int[] counts = Arrays.stream(text.split("/", 2)).mapToInt(Integer::parseInt).toArray();
    return counts[0] >= 0
        && (counts.length == 1 || counts[1] == 0 || (counts[1] > 0 && counts[1] < counts[0]));
  }

  private static boolean isMisspelled(String strategy) {
    return !strategy.equals("OldNetworkTopologyStrategy")
        && Refusal.suggestion(strategy, STRATEGIES).isPresent();
  }

  private void checkReplication(Setting replication) {
    List<Setting> entries = replication.entries();
    Optional<Setting> strategy = Setting.find(entries, "class");
    if (strategy.isEmpty()) {
      if (!entries.isEmpty()
          && entries.stream().noneMatch(entry -> entry.key().hasHole())
          && !context.allows(Leniency.DEFAULT_REPLICATION)) {
        throw replication.wrong("a 'class': 'NetworkTopologyStrategy' or 'SimpleStrategy'");
      }
      return;
    }
    String name = strategy.get().text().replace(PACKAGE, "");
    // Managed services and DataStax Enterprise have strategies of their own, with short names.
    strategy
        .get()
        .require(
            _ ->
                STRATEGIES.contains(name)
                    || (!name.equals("LocalStrategy")
                        && (name.contains(".")
                            || (context.allows(Leniency.OLD_FORMS) && !isMisspelled(name)))),
            "'NetworkTopologyStrategy' or 'SimpleStrategy'");
    for (Setting entry : STRATEGIES.contains(name) ? entries : List.<Setting>of()) {
      if (entry.key().value().equals("class")) {
        continue;
      }
      if (name.equals("SimpleStrategy") && !entry.key().value().equals("replication_factor")) {
        entry.refuseKey(context, name, List.of("replication_factor"));
      }
      entry.require(KeyspaceSettings::isFactor, "the number of replicas");
    }
  }
}
