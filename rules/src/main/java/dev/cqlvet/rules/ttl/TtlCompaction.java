package dev.cqlvet.rules.ttl;

import dev.cqlvet.analysis.model.DefinedTable;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.source.MappedText;
import java.util.List;

/** A time-ordered table with a default TTL does not use time-window compaction. */
public final class TtlCompaction extends Rule {
  private static final List<CqlType> TIMES =
      List.of(NativeType.TIMESTAMP, NativeType.TIMEUUID, NativeType.DATE);

  public TtlCompaction() {
    super("ttl-compaction", Level.NOTE);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (DefinedTable defined : program.definitions()) {
      Table table = defined.table();
      if (table.isComplete() && table.defaultTtl().orElse(0) > 0 && mixesAges(table)) {
        table.clustering().stream()
            .filter(column -> TIMES.contains(column.type()))
            .findFirst()
            .ifPresent(time ->
                findings
                    .report(
                        defined.at(),
                        "`%s` is ordered by `%s` and has a default TTL, but its compaction keeps expired rows among live ones"
                            .formatted(table.name(), time.name()))
                    .label("no time-window compaction")
                    .help(
                        "add `compaction = {'class': 'TimeWindowCompactionStrategy'}`, with 20 to 30 windows within the TTL"));
      }
    }
  }

  /** A compaction option that is no map is one known only at run time. */
  private static boolean mixesAges(Table table) {
    String strategy = table.options().compactionClass().orElse("");
    return !table.options().values().containsKey("compaction")
        && !MappedText.hasHole(strategy)
        && !strategy.endsWith("TimeWindowCompactionStrategy")
        && !strategy.endsWith("UnifiedCompactionStrategy");
  }
}
