package dev.cqlvet.rules;

import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.rules.driver.BindMismatch;
import dev.cqlvet.rules.driver.DiscardedStatement;
import dev.cqlvet.rules.driver.ResultMismatch;
import dev.cqlvet.rules.query.AllowFiltering;
import dev.cqlvet.rules.schema.FloatingMoney;
import dev.cqlvet.rules.schema.SchemaDrift;
import dev.cqlvet.rules.statement.InvalidStatement;
import dev.cqlvet.rules.statement.SyntaxError;
import dev.cqlvet.rules.statement.TimestampWithIf;
import dev.cqlvet.rules.suppression.UnusedSuppression;
import dev.cqlvet.rules.ttl.TtlCompaction;
import dev.cqlvet.rules.ttl.TtlDropped;
import dev.cqlvet.rules.ttl.TtlPartialRow;
import dev.cqlvet.rules.write.CollectionOverwrite;
import dev.cqlvet.rules.write.GhostRow;
import dev.cqlvet.rules.write.ListIndexWrite;
import dev.cqlvet.rules.write.MultiPartitionWrite;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Every rule. */
public final class Catalogue {
  private Catalogue() {}

  /** In order of id. */
  public static List<Rule> rules() {
    List<Rule> rules = new ArrayList<>(FlowRules.all());
    rules.add(new AllowFiltering());
    rules.add(new BindMismatch());
    rules.add(new CollectionOverwrite());
    rules.add(new DiscardedStatement());
    rules.add(new FloatingMoney());
    rules.add(new GhostRow());
    rules.add(new InvalidStatement());
    rules.add(new ListIndexWrite());
    rules.add(new MultiPartitionWrite());
    rules.add(new ResultMismatch());
    rules.add(new SchemaDrift());
    rules.add(new SyntaxError());
    rules.add(new TimestampWithIf());
    rules.add(new TtlCompaction());
    rules.add(new TtlDropped());
    rules.add(new TtlPartialRow());
    rules.add(new UnusedSuppression());
    rules.sort(Comparator.comparing(Rule::id));
    return List.copyOf(rules);
  }

  public static Optional<Rule> find(String id) {
    return rules().stream().filter(rule -> rule.id().equals(id)).findFirst();
  }
}
