package dev.cqlvet.analysis.model;

import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.fact.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Everything that is known of a project. Each list is in a stable order. */
public final class Program {
  private final Runs runs;
  private final List<Written> statements;
  private final List<DefinedTable> definitions;
  private final List<SchemaHistory> histories;
  private final JavaFacts java;

  public Program(
      Runs runs,
      List<Written> statements,
      List<DefinedTable> definitions,
      List<SchemaHistory> histories,
      JavaFacts java) {
    this.runs = runs;
    this.statements = List.copyOf(statements);
    this.definitions = List.copyOf(definitions);
    this.histories = List.copyOf(histories);
    this.java = java;
  }

  /** Every statement, once, whether it is accepted, refused or unread. */
  public List<Written> statements() {
    return statements;
  }

  /** Each declaration, preparation and execution in Java, whatever the statement's verdict. */
  public List<JavaUse> javaUses() {
    return runs.javaUses();
  }

  /** Those of one statement. */
  public List<JavaUse> usesOf(Written statement) {
    return runs.usesOf(statement);
  }

  public List<WriteRun> writes() {
    return runs.writes();
  }

  public List<QueryRun> queries() {
    return runs.queries();
  }

  /** The writes, then the queries. */
  public List<Run> runs() {
    return Stream.<Run>concat(writes().stream(), queries().stream()).toList();
  }

  public List<BatchRun> batches() {
    return runs.batches();
  }

  /** The batch that a write is a member of. */
  public Optional<BatchRun> batchOf(WriteRun member) {
    return runs.batchOf(member);
  }

  /** Whether a write has an IF clause, or is in a batch with one. */
  public boolean isConditional(WriteRun write) {
    return write.isConditional() || batchOf(write).filter(BatchRun::isConditional).isPresent();
  }

  /** The getters that are called on rows of known queries. */
  public List<RowRead> rowReads() {
    return runs.rowReads();
  }

  /** The tables that are queried or written. */
  public List<TableUsage> usages() {
    return runs.usages();
  }

  /** The runs that one method reaches, in program order. */
  public List<Run> runsIn(Trace trace) {
    return runs.in(trace);
  }

  /** What the execution behind a result sends: its variants, or a batch's members. */
  public List<Run> runsOf(Value.Result result) {
    return runs.ofExecution(result.execution());
  }

  /** The same, with the statements that are refused, unread or neither query nor write. */
  public List<JavaUse> usesOf(Value.Result result) {
    return runs.usesOfExecution(result.execution());
  }

  /** The tables that the project defines, alternatives included. */
  public List<DefinedTable> definitions() {
    return definitions;
  }

  public List<SchemaHistory> histories() {
    return histories;
  }

  public JavaFacts java() {
    return java;
  }
}
