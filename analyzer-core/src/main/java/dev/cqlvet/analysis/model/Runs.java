package dev.cqlvet.analysis.model;

import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement.Batch.Kind;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Collects the runs of a project's statements, and indexes them for a {@link Program}. */
public final class Runs {
  /** Tells which table a statement means. */
  public interface Tables {
    TableId identify(Written statement, QualifiedName name, Table table);
  }

  /**
   * Equal for all statements on one table.
   *
   * @param name as messages show it
   * @param qualifier what tells it from other tables of that name
   */
  public record TableId(String name, String qualifier) {}

  private final Tables tables;
  private final List<JavaUse> javaUses = new ArrayList<>();
  private final List<WriteRun> writes = new ArrayList<>();
  private final List<QueryRun> queries = new ArrayList<>();
  private final List<BatchRun> batches = new ArrayList<>();
  private final List<RowRead> rowReads = new ArrayList<>();
  private final Map<TableId, TableUsage> usages = new LinkedHashMap<>();
  private final Map<WriteRun, BatchRun> batchOf = new HashMap<>();
  private final Map<Written, List<JavaUse>> usesOf = new HashMap<>();
  private final IdentityHashMap<Trace, List<Run>> byTrace = new IdentityHashMap<>();
  private final Map<Integer, List<Run>> byExecution = new HashMap<>();
  private final Map<Integer, List<JavaUse>> usesByExecution = new HashMap<>();

  public Runs(Tables tables) {
    this.tables = tables;
  }

  /** The writes of a statement that is no part of any program, each with a usage of its own. */
  public static List<WriteRun> apart(Written statement) {
    Runs runs = new Runs((_, _, table) -> new TableId(table.name(), ""));
    runs.add(statement);
    return runs.writes();
  }

  /** Adds a statement of a script. */
  public void add(Written statement) {
    add(statement, Optional.empty());
  }

  /** Records a use of a statement in Java, without making it a run. */
  public void note(JavaUse use) {
    javaUses.add(use);
    usesOf.computeIfAbsent(use.written(), _ -> new ArrayList<>()).add(use);
    use.execution()
        .ifPresent(
            sent -> usesByExecution.computeIfAbsent(sent.id(), _ -> new ArrayList<>()).add(use));
  }

  /**
   * Adds a getter's call, once all executions are added, if each that its row may come from is a
   * query.
   */
  public void add(Event.RowRead event) {
    Value.Result.behind(event.column().row())
        .map(Value.Result::execution)
        .ifPresent(id -> {
          List<QueryRun> sources =
              ofExecution(id).stream()
                  .filter(QueryRun.class::isInstance)
                  .map(QueryRun.class::cast)
                  .toList();
          if (!sources.isEmpty() && sources.size() == usesOfExecution(id).size()) {
            RowRead read = new RowRead(event, sources);
            rowReads.add(read);
            sources.forEach(query -> query.usage().add(read));
          }
        });
  }

  /** Adds what an event sends: one statement, or the members of a driver's batch. */
  public void add(Event event, Statement sent, List<JavaUse> uses) {
    int first = writes.size();
    uses.forEach(use -> add(use.written(), Optional.of(use)));
    if (sent.form().isBatch()) {
      add(
          new BatchRun(
              kindOf(sent.form()),
              sent.origin(),
              writesFrom(first),
              Optional.empty(),
              Optional.of(sent),
              Optional.of(event)));
    }
  }

  /** A statement that can never take effect has no hazards. */
  private void add(Written statement, Optional<JavaUse> java) {
    if (statement.verdict() instanceof Verdict.Accepted accepted && accepted.obstacle().isEmpty()) {
      add(statement, accepted.statement(), java);
    }
  }

  private void add(Written statement, TypedStatement typed, Optional<JavaUse> java) {
    switch (typed) {
      case TypedStatement.Write write -> {
        TableUsage usage = usage(statement, write.source().table(), write.table());
        writes.add(index(new WriteRun(statement, write, java, usage)));
      }
      case TypedStatement.Select select -> {
        TableUsage usage = usage(statement, select.source().table(), select.table());
        queries.add(index(new QueryRun(statement, select, java, usage)));
      }
      case TypedStatement.Batch batch -> {
        int first = writes.size();
        batch.members().forEach(member -> add(statement, member, java));
        add(
            new BatchRun(
                Optional.of(batch.kind()),
                opening(statement, batch),
                writesFrom(first),
                batch.timestamp().map(new Arguments(statement, java)::of),
                java.map(JavaUse::statement),
                java.map(JavaUse::event)));
      }
      case TypedStatement.Truncate _,
          TypedStatement.Use _,
          TypedStatement.SchemaChange _,
          TypedStatement.Other _ -> {}
    }
  }

  private void add(BatchRun batch) {
    batches.add(batch);
    batch.members().forEach(member -> batchOf.put(member, batch));
  }

  private List<WriteRun> writesFrom(int first) {
    return List.copyOf(writes.subList(first, writes.size()));
  }

  private static Span opening(Written statement, TypedStatement.Batch batch) {
    Range all = batch.source().range();
    int end =
        batch.members().isEmpty() ? all.end() : batch.members().getFirst().source().range().start();
    String words =
        new Range(all.start(), end).of(statement.text().text()).lines().findFirst().orElse("");
    return statement.span(new Range(all.start(), all.start() + words.stripTrailing().length()));
  }

  private static Optional<Kind> kindOf(Statement.Form form) {
    return switch (form) {
      case LOGGED_BATCH -> Optional.of(Kind.LOGGED);
      case UNLOGGED_BATCH -> Optional.of(Kind.UNLOGGED);
      case COUNTER_BATCH -> Optional.of(Kind.COUNTER);
      case BATCH, SIMPLE, PREPARED, BOUND -> Optional.empty();
    };
  }

  private TableUsage usage(Written statement, QualifiedName name, Table table) {
    return usages.computeIfAbsent(
        tables.identify(statement, name, table), id -> new TableUsage(id.name()));
  }

  private <R extends Run> R index(R run) {
    run.usage().add(run);
    run.java()
        .ifPresent(use -> byTrace.computeIfAbsent(use.trace(), _ -> new ArrayList<>()).add(run));
    run.execution()
        .ifPresent(sent -> byExecution.computeIfAbsent(sent.id(), _ -> new ArrayList<>()).add(run));
    return run;
  }

  List<JavaUse> javaUses() {
    return Collections.unmodifiableList(javaUses);
  }

  List<WriteRun> writes() {
    return Collections.unmodifiableList(writes);
  }

  List<QueryRun> queries() {
    return Collections.unmodifiableList(queries);
  }

  List<RowRead> rowReads() {
    return Collections.unmodifiableList(rowReads);
  }

  List<BatchRun> batches() {
    return Collections.unmodifiableList(batches);
  }

  List<TableUsage> usages() {
    return List.copyOf(usages.values());
  }

  Optional<BatchRun> batchOf(WriteRun member) {
    return Optional.ofNullable(batchOf.get(member));
  }

  List<JavaUse> usesOf(Written statement) {
    return Collections.unmodifiableList(usesOf.getOrDefault(statement, List.of()));
  }

  List<Run> in(Trace trace) {
    return Collections.unmodifiableList(byTrace.getOrDefault(trace, List.of()));
  }

  List<Run> ofExecution(int id) {
    return Collections.unmodifiableList(byExecution.getOrDefault(id, List.of()));
  }

  List<JavaUse> usesOfExecution(int id) {
    return Collections.unmodifiableList(usesByExecution.getOrDefault(id, List.of()));
  }
}
