package dev.cqlvet.rules;

import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.rules.batch.BatchMemberOption;
import dev.cqlvet.rules.batch.BatchOrder;
import dev.cqlvet.rules.driver.RepeatedPrepare;
import dev.cqlvet.rules.key.PhantomPartition;
import dev.cqlvet.rules.key.SwappedBinds;
import dev.cqlvet.rules.key.TimestampKeyCollision;
import dev.cqlvet.rules.lwt.AppliedWithoutCondition;
import dev.cqlvet.rules.lwt.LwtHotPartition;
import dev.cqlvet.rules.lwt.LwtMixedWrites;
import dev.cqlvet.rules.lwt.LwtResultIgnored;
import dev.cqlvet.rules.query.CqlInjection;
import dev.cqlvet.rules.query.FirstPageOnly;
import dev.cqlvet.rules.race.CheckThenInsert;
import dev.cqlvet.rules.race.LostUpdate;
import dev.cqlvet.rules.race.StaleRead;
import dev.cqlvet.rules.ttl.TtlUnit;
import dev.cqlvet.rules.ttl.TtlZero;
import dev.cqlvet.rules.write.CounterDelete;
import dev.cqlvet.rules.write.NullTombstone;
import dev.cqlvet.rules.write.TimestampUnit;
import dev.cqlvet.rules.write.UnsafeRetry;
import java.util.List;

/** The rules that follow values, results and order through the code. */
final class FlowRules {
  private FlowRules() {}

  static List<Rule> all() {
    return List.of(
        new AppliedWithoutCondition(),
        new BatchMemberOption(),
        new BatchOrder(),
        new CheckThenInsert(),
        new CounterDelete(),
        new CqlInjection(),
        new FirstPageOnly(),
        new LostUpdate(),
        new LwtHotPartition(),
        new LwtMixedWrites(),
        new LwtResultIgnored(),
        new NullTombstone(),
        new PhantomPartition(),
        new RepeatedPrepare(),
        new StaleRead(),
        new SwappedBinds(),
        new TimestampKeyCollision(),
        new TimestampUnit(),
        new TtlUnit(),
        new TtlZero(),
        new UnsafeRetry());
  }
}
