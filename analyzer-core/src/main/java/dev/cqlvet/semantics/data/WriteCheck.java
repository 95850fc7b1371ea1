package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.IfClause;
import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Relation;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.ast.Using;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.schema.TableOptions;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.lookup.SystemTables;
import dev.cqlvet.semantics.typed.Condition;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.semantics.value.Receiver;
import dev.cqlvet.semantics.value.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Checks and types an INSERT, UPDATE or DELETE. */
public final class WriteCheck {
  private final Context context;
  private final Modification source;
  private final Table table;
  private final Values values;
  private final List<IfClause> guards;

  public WriteCheck(Context context, Modification source) {
    this(context, source, source.condition().stream().toList());
  }

  /**
   * The guards are the conditions that decide whether it is applied: in a batch, every member's.
   */
  WriteCheck(Context context, Modification source, List<IfClause> guards) {
    this.context = context;
    this.source = source;
    this.table = writable(context, source.table());
    this.values = new Values(context, table);
    this.guards = guards;
  }

  public static TypedStatement truncate(Context context, Statement.Truncate truncate) {
    return new TypedStatement.Truncate(writable(context, truncate.table()), truncate);
  }

  public TypedStatement.Write check() {

    TypedStatement.Write write =
        switch (source) {
          case Modification.Insert insert -> insert(row -> row.read(insert));
          case Modification.InsertJson json -> insert(row -> row.read(json));
          case Modification.Update update ->
              write(
                  TypedStatement.Write.Kind.UPDATE,
                  new Assignments(context, table, values, source).assignments(update.assignments()),
                  restrictions(update.where()));
          case Modification.Delete delete ->
              write(
                  TypedStatement.Write.Kind.DELETE,
                  delete.targets().stream()
                      .map(new Deletions(context, table, values)::deletion)
                      .toList(),
                  restrictions(delete.where()));
        };
    source.using().ifPresent(this::checkUsing);
    if (write.condition().isPresent()
        && (table.hasCounters() || SystemTables.isVirtual(table.keyspace()))) {
      throw invalid(
          write.condition().get().range(),
          "a write to "
              + (table.hasCounters() ? "a counter" : "a virtual")
              + " table cannot have a condition",
          "remove IF");
    }
    write.condition().ifPresent(condition -> checkCompactDeletion(write, condition));
    WhereRules rules = new WhereRules(context, table, write.key());
    WhereClause where = rules.check();
    new WrittenRows(context, write, where).check();
    try {
      rules.checkStoredKey(write.kind());
    } catch (Refusal fault) {
      context.defer(fault);
    }
    return settle(write, new EmptySelection(where));
  }

  /** A deferred fault is a rejection only if the server is sure to get as far as it. */
  private TypedStatement.Write settle(TypedStatement.Write write, EmptySelection selection) {
    Optional<Refusal> ofTtl = source.using().flatMap(Using::ttl).flatMap(WriteCheck::outOfRange);
    Optional<Refusal> deferred = context.takeDeferred();
    Optional<Refusal> fault = ofTtl.or(() -> deferred);
    if (fault.isEmpty()) {
      return write;
    }
    // The server reads the TTL before it turns to the partitions.
    if (guards.isEmpty()
        && !selection.mayNameNoRow()
        && (ofTtl.isPresent() || !selection.mayNameNoPartition())) {
      throw fault.get();
    }
    // What is known of a table only in part may be wrong, and a TTL does not depend on it.
    boolean isCertain = ofTtl.isPresent() || table.isComplete() || table.columns().isEmpty();
    return isCertain && !selection.namesNothing() ? write.withFault(fault.get().verdict()) : write;
  }

  static Expr timestamp(Values values, Using.Option option) {
    Expr timestamp = values.bind(option.value(), new Receiver("[timestamp]", NativeType.BIGINT));
    if (timestamp.wholeNumber().orElse(0L) == Long.MIN_VALUE) {
      throw invalid(
          option.value().range(),
          "the server keeps this timestamp to mean none",
          "give microseconds since 1970");
    }
    return timestamp;
  }

  static Refusal timestampWithCondition(Using.Option timestamp) {
    return new Refusal(
        Verdict.Kind.TIMESTAMP_WITH_CONDITION,
        timestamp.range(),
        "a conditional write cannot have a timestamp of its own",
        "remove TIMESTAMP: under IF, the server picks it");
  }

  private static Table writable(Context context, QualifiedName name) {
    Table table = context.table(name);
    table
        .view()
        .ifPresent(view -> {
          throw invalid(
              name.range(),
              name(table) + " is a materialized view, and cannot be written to",
              "write to its table, " + name(view.base()));
        });
    if (table.keyspace().equals("system_schema")
        || table.keyspace().equals("system_virtual_schema")) {
      throw invalid(
          name.range(),
          "the server's record of the schema cannot be written to",
          "use CREATE, ALTER and DROP");
    }
    return table;
  }

  private TypedStatement.Write insert(Consumer<InsertedRow> reader) {
    if (table.hasCounters()) {
      throw invalid(
          source.table().range(),
          name(table) + " has counters, so it takes no INSERT",
          "UPDATE it with `c = c + n`, which creates the row");
    }
    InsertedRow row = new InsertedRow(context, table, values);
    reader.accept(row);
    return write(TypedStatement.Write.Kind.INSERT, row.cells(), row.key());
  }

  private List<Restriction> restrictions(List<Relation> where) {
    return new Relations(context, table, values).restrictions(where);
  }

  private TypedStatement.Write write(
      TypedStatement.Write.Kind kind, List<Operation> operations, List<Restriction> key) {
    return new TypedStatement.Write(
        kind,
        table,
        key,
        operations,
        source.using().flatMap(Using::ttl).map(this::ttl),
        source.using().flatMap(Using::timestamp).map(option -> timestamp(values, option)),
        source.condition().map(new Conditions(context, table, values, guards)::condition),
        Optional.empty(),
        source);
  }

  /** Such a table has a hidden clustering column, which the server wants restricted. */
  private void checkCompactDeletion(TypedStatement.Write write, Condition condition) {
    if (write.deletesRows()
        && table.options().compactStorage()
        && table.isComplete()
        && table.clustering().isEmpty()
        && !context.allows(Leniency.QUIRKS)) {
      throw invalid(
          condition.range(),
          "a row of a compact table without clustering columns cannot be deleted under a condition",
          "name the columns to delete");
    }
  }

  private Expr ttl(Using.Option option) {
    try {
      return values.bind(option.value(), new Receiver("[ttl]", NativeType.INT));
    } catch (Refusal notAnInt) {
      throw outOfRange(option).orElse(notAnInt);
    }
  }

  private static Optional<Refusal> outOfRange(Using.Option ttl) {
    if (!(ttl.value() instanceof Term.Literal literal)) {
      return Optional.empty();
    }
    double seconds = Double.parseDouble(literal.text());
    if (seconds < 0) {
      return Optional.of(
          invalid(
              literal.range(),
              "a TTL cannot be negative",
              "give the seconds that the data is to live, or 0 for ever"));
    }
    return seconds > TableOptions.MAX_TTL
        ? Optional.of(Refusal.ttlTooLarge(literal.range()))
        : Optional.empty();
  }

  private void checkUsing(Using using) {
    if (using.timestamp().isPresent() && source.condition().isPresent()) {
      throw timestampWithCondition(using.timestamp().get());
    }
    Optional<Using.Option> option = using.ttl().or(using::timestamp);
    if (option.isPresent() && (table.hasCounters() || SystemTables.isVirtual(table.keyspace()))) {
      throw invalid(
          option.get().range(),
          "a write to "
              + (table.hasCounters() ? "a counter" : "a virtual")
              + " table cannot have a TTL or a timestamp",
          "remove the USING clause");
    }
  }
}
