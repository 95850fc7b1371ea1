package dev.cqlvet.rules;

import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.rules.batch.BatchMemberOption;
import dev.cqlvet.rules.batch.BatchOrder;
import dev.cqlvet.rules.driver.BindMismatch;
import dev.cqlvet.rules.driver.DiscardedStatement;
import dev.cqlvet.rules.driver.RepeatedPrepare;
import dev.cqlvet.rules.driver.ResultMismatch;
import dev.cqlvet.rules.key.PhantomPartition;
import dev.cqlvet.rules.key.SwappedBinds;
import dev.cqlvet.rules.key.TimestampKeyCollision;
import dev.cqlvet.rules.lwt.AppliedWithoutCondition;
import dev.cqlvet.rules.lwt.LwtHotPartition;
import dev.cqlvet.rules.lwt.LwtMixedWrites;
import dev.cqlvet.rules.lwt.LwtResultIgnored;
import dev.cqlvet.rules.query.AllowFiltering;
import dev.cqlvet.rules.query.CqlInjection;
import dev.cqlvet.rules.query.FirstPageOnly;
import dev.cqlvet.rules.race.CheckThenInsert;
import dev.cqlvet.rules.race.LostUpdate;
import dev.cqlvet.rules.race.StaleRead;
import dev.cqlvet.rules.schema.FloatingMoney;
import dev.cqlvet.rules.schema.SchemaDrift;
import dev.cqlvet.rules.statement.InvalidStatement;
import dev.cqlvet.rules.statement.SyntaxError;
import dev.cqlvet.rules.statement.TimestampWithIf;
import dev.cqlvet.rules.suppression.UnusedSuppression;
import dev.cqlvet.rules.ttl.TtlCompaction;
import dev.cqlvet.rules.ttl.TtlDropped;
import dev.cqlvet.rules.ttl.TtlPartialRow;
import dev.cqlvet.rules.ttl.TtlUnit;
import dev.cqlvet.rules.ttl.TtlZero;
import dev.cqlvet.rules.write.CollectionOverwrite;
import dev.cqlvet.rules.write.CounterDelete;
import dev.cqlvet.rules.write.GhostRow;
import dev.cqlvet.rules.write.ListIndexWrite;
import dev.cqlvet.rules.write.MultiPartitionWrite;
import dev.cqlvet.rules.write.NullTombstone;
import dev.cqlvet.rules.write.TimestampUnit;
import dev.cqlvet.rules.write.UnsafeRetry;
import java.util.List;
import java.util.Optional;

/** Every rule. */
public final class Catalogue {
  private static final List<Rule> RULES =
      List.of(
          new AllowFiltering(),
          new AppliedWithoutCondition(),
          new BatchMemberOption(),
          new BatchOrder(),
          new BindMismatch(),
          new CheckThenInsert(),
          new CollectionOverwrite(),
          new CounterDelete(),
          new CqlInjection(),
          new DiscardedStatement(),
          new FirstPageOnly(),
          new FloatingMoney(),
          new GhostRow(),
          new InvalidStatement(),
          new ListIndexWrite(),
          new LostUpdate(),
          new LwtHotPartition(),
          new LwtMixedWrites(),
          new LwtResultIgnored(),
          new MultiPartitionWrite(),
          new NullTombstone(),
          new PhantomPartition(),
          new RepeatedPrepare(),
          new ResultMismatch(),
          new SchemaDrift(),
          new StaleRead(),
          new SwappedBinds(),
          new SyntaxError(),
          new TimestampKeyCollision(),
          new TimestampUnit(),
          new TimestampWithIf(),
          new TtlCompaction(),
          new TtlDropped(),
          new TtlPartialRow(),
          new TtlUnit(),
          new TtlZero(),
          new UnsafeRetry(),
          new UnusedSuppression());

  private Catalogue() {}

  /** In order of id. */
  public static List<Rule> rules() {
    return RULES;
  }

  public static Optional<Rule> find(String id) {
    return RULES.stream().filter(rule -> rule.id().equals(id)).findFirst();
  }
}
