package dev.cqlvet.conformance.history;

import dev.cqlvet.executor.script.Directive;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A table's definition, and what then happens to it. The same seed gives the same history. */
public final class History {
  private static final int STEPS = 70;
  private static final Pattern CREATED = Pattern.compile("\\b(t|v|thing)\\b");

  private final Dice dice;
  private final Literals literals;
  private final Writes.Style style;
  private final List<String> steps = new ArrayList<>();
  private Table table;

  private History(long seed) {
    dice = new Dice(seed);
    literals = new Literals(dice);
    Tables tables = new Tables(dice);
    table = tables.table();
    steps.addAll(tables.definition(table));
    style =
        table.hasCounters()
            ? new Writes.Style(0, 0, 0)
            : new Writes.Style(
                dice.pick(List.of(0, 0, 30, 100, 100)),
                dice.pick(List.of(0, 25, 60)),
                dice.pick(List.of(0, 0, 15, 50)));
  }

  /**
   * The statements, each after its directives and without its semicolon. What they create is named
   * after the seed, so that histories can share a keyspace.
   */
  public static List<String> of(long seed) {
    return new History(seed)
        .unfold().stream()
            .map(step -> CREATED.matcher(step).replaceAll("$0_" + Long.toUnsignedString(seed)))
            .toList();
  }

  static String script(List<String> steps) {
    return String.join(";\n", steps) + ";\n";
  }

  private List<String> unfold() {
    Lookups lookups = new Lookups(dice, literals, table);
    if (!table.hasCounters() && dice.percent(20)) {
      steps.addAll(lookups.indexes());
    }
    boolean allowsView =
        !table.hasCounters() && table.values().stream().noneMatch(Column::isStatic);
    Optional<Lookups.View> view =
        allowsView && dice.percent(20) ? Optional.of(lookups.view()) : Optional.empty();
    view.map(Lookups.View::definition).ifPresent(steps::add);
    int changeAt = dice.percent(15) ? dice.between(10, STEPS) : -1;
    for (int i = 0; i < STEPS; i++) {
      if (i == changeAt) {
        changeTable();
      }
      boolean flushed = changeAt >= 0 && i >= changeAt;
      String advance = advance();
      if (dice.percent(i < 10 ? 100 : 55)) {
        steps.add(advance + new Writes(clauses(table), style).next());
      } else if (flushed) {
        // A change flushes the table, after which only a read of every column is predictable.
        steps.add(advance + new Reads(clauses(table)).everything());
      } else {
        Table read = dice.percent(60) ? view.map(Lookups.View::table).orElse(table) : table;
        steps.add(advance + new Reads(clauses(read)).next());
      }
    }
    steps.add(new Reads(clauses(table)).everything());
    return steps;
  }

  /** Now and then, a directive that moves the clock to about where a TTL ends. */
  private String advance() {
    Duration by = Duration.ofSeconds(dice.pick(List.of(1, 9, 10, 10, 20)));
    return dice.maybe(style.ttls() > 0 ? 10 : 4, new Directive.Advance(by).comment() + "\n");
  }

  private Clauses clauses(Table of) {
    return new Clauses(dice, literals, of);
  }

  private void changeTable() {
    Column column = dice.pick(table.values());
    // A flush can revive a deleted counter. A dropped column of a user-defined type cannot return.
    boolean hasUserType = column.type().contains(CqlType.UserType.class::isInstance);
    switch (dice.between(1, table.hasCounters() ? 1 : hasUserType ? 4 : 6)) {
      case 1 -> steps.add("TRUNCATE t");
      case 2 -> add(column.withName("added"));
      case 3 -> steps.add("ALTER TABLE t WITH default_time_to_live = " + dice.pick("0", "15"));
      case 4 -> steps.add("ALTER TYPE thing ADD extra int");
      default -> {
        steps.add("ALTER TABLE t DROP " + Clauses.name(column));
        steps.add("SELECT * FROM t");
        steps.add("ALTER TABLE t ADD " + Tables.declaration(column));
      }
    }
  }

  private void add(Column column) {
    steps.add("ALTER TABLE t ADD " + Tables.declaration(column));
    table = table.withColumns(Stream.concat(table.columns().stream(), Stream.of(column)).toList());
  }
}
