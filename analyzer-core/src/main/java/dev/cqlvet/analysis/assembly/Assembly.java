package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Runs;
import dev.cqlvet.analysis.model.SchemaHistory;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.semantics.Validator;
import dev.cqlvet.source.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A project, put together.
 *
 * @param program what the rules see; it leaves out the statements of test scripts
 * @param schema one definition of everything, for people to read
 */
public record Assembly(Program program, Schema schema) {
  public static Assembly of(
      Project project, Settings settings, Scripts scripts, JavaFacts facts, Faults faults) {
    Checker checker = new Checker(new Validator(settings.dialect()), faults);
    JavaStatements java = new JavaStatements(facts.traces(), checker);
    SchemaAssembly ddl =
        new SchemaAssembly(scripts.sequences(), java.sources(), facts.entities(), checker, project);
    Schema merged = ddl.merged();
    Typing typing =
        new Typing(
            checker,
            ddl,
            Optional.of(merged).filter(_ -> settings.schemaComplete()).map(Schema::close));

    List<Written> inScripts = type(scripts, typing, project);
    List<Written> all = new ArrayList<>(inScripts);
    all.addAll(java.type(typing));
    Runs runs = new Runs(new TableIdentities(all, ddl.catalog(), project));
    inScripts.forEach(runs::add);
    java.addTo(runs);
    facts.traces().stream()
        .flatMap(trace -> trace.events().stream())
        .filter(Event.RowRead.class::isInstance)
        .forEach(read -> runs.add((Event.RowRead) read));

    List<SchemaHistory> histories = new ArrayList<>(ddl.histories());
    histories.addAll(java.histories());
    return new Assembly(
        new Program(runs, all, ddl.catalog().definitions(), histories, facts), merged);
  }

  private static List<Written> type(Scripts scripts, Typing typing, Project project) {
    List<Written> typed = new ArrayList<>();
    for (int number = 0; number < scripts.sequences().size(); number++) {
      for (Source source : scripts.sequences().get(number).statements()) {
        String path = source.origin().file().path();
        if (project.isReported(path) || !project.isTest(path)) {
          typed.add(typing.type(source, Optional.of(number)));
        }
      }
    }
    return typed;
  }

  /** The table that a statement names, as listings show it. */
  public static Optional<String> tableOf(Written statement) {
    return TableName.in(statement.source(), statement.scope().keyspace()).stream()
        .findFirst()
        .map(name ->
            Schema.isVague(name.keyspace()) ? name.shown() : name.keyspace() + "." + name.shown());
  }
}
