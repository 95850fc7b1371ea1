package dev.cqlvet.rules.schema;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.SchemaHistory;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.rule.Wording;
import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Range;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A {@code CREATE … IF NOT EXISTS} differs from what already exists, and so does nothing. */
public final class SchemaDrift extends Rule {
  public SchemaDrift() {
    super("schema-drift", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (SchemaHistory history : program.histories()) {
      Map<String, Creation> applied = new HashMap<>();
      for (Creation creation :
          history.steps().stream().flatMap(step -> Creation.of(step).stream()).toList()) {
        switch (creation.step().change().effect()) {
          case APPLIED -> applied.put(creation.shown(), creation);
          case SKIPPED_DIFFERENT ->
              report(creation, applied.getOrDefault(creation.shown(), creation), findings);
          case SKIPPED -> {}
        }
      }
    }
  }

  private static void report(Creation ignored, Creation first, Findings findings) {
    Written.Source source = ignored.step().source();
    List<ColumnDefinition> missing = ignored.newMembers();
    String loss =
        missing.isEmpty()
            ? "it keeps its old definition"
            : "it never gets "
                + Wording.names(missing.stream().map(member -> member.name().value()).toList());
    Range head = ignored.step().change().source().range().through(ignored.name().range());
    Draft finding =
        findings
            .report(
                source.span(head),
                "the " + ignored.shown() + " already exists, so this does nothing and " + loss)
            .label("ignored")
            .related(first.step().source().span(first.name().range()), "created here")
            .help(
                ignored.members().isEmpty()
                    ? "drop the index first, or give the new one another name"
                    : "change it with ALTER, or create it under a new name")
            .demo(new DriftDemo(ignored)::build);
    missing.forEach(member -> finding.related(source.span(member.range()), "never added"));
  }
}
