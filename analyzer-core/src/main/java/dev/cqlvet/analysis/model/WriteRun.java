package dev.cqlvet.analysis.model;

import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement.Write;
import dev.cqlvet.source.MappedText;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run of an INSERT, UPDATE or DELETE. */
public final class WriteRun extends Run {
  private final Write typed;
  // Rules that ask at the same time each work these out, and come to the same.
  private volatile @Nullable List<Operation> changes;
  private volatile @Nullable List<Operation> liveChanges;

  WriteRun(Written written, Write typed, Optional<JavaUse> java, TableUsage usage) {
    super(written, java, usage);
    this.typed = typed;
  }

  @Override
  public Write typed() {
    return typed;
  }

  @Override
  public Table table() {
    return typed.table();
  }

  @Override
  public List<Restriction> where() {
    return typed.key();
  }

  public boolean isInsert() {
    return typed.kind() == Write.Kind.INSERT;
  }

  public boolean isUpdate() {
    return typed.kind() == Write.Kind.UPDATE;
  }

  /** Whether it is a DELETE of whole rows, and not of some columns. */
  public boolean deletesRows() {
    return typed.deletesRows();
  }

  /** Whether its text tells every column that it writes or names the row by. */
  public boolean namesAllColumns() {
    return !(typed.source() instanceof Modification.InsertJson)
        && !(typed.source() instanceof Modification.Insert insert
            && insert.columns().stream().map(Name::value).anyMatch(MappedText::hasHole))
        && Stream.concat(
                typed.operations().stream().map(Operation::column),
                where().stream().flatMap(test -> test.columns().stream()))
            .map(Column::name)
            .noneMatch(MappedText::hasHole);
  }

  /** Whether it has an IF clause of its own. */
  public boolean isConditional() {
    return typed.condition().isPresent();
  }

  /** Those of its IF clause; none where that only asks whether the row exists. */
  public List<Restriction> tests() {
    return typed.tests();
  }

  /** Its {@code USING TTL}, unless that is a marker left unset. */
  public Optional<Argument> ttl() {
    return typed.ttl().filter(term -> !isUnset(term)).map(this::argument);
  }

  /** Its TTL, where that is a constant. */
  public OptionalLong ttlSeconds() {
    return switch (ttl().map(Argument::value).orElse(null)) {
      case null -> OptionalLong.empty();
      case Value.Time time when !time.type().isNumber() ->
          time.number().stream().map(time.unit()::toSeconds).findFirst();
      case Value value -> value.number();
    };
  }

  /** Its own {@code USING TIMESTAMP}; not its batch's, nor the driver's setting. */
  public Optional<Argument> timestamp() {
    return typed.timestamp().filter(term -> !isUnset(term)).map(this::argument);
  }

  /** Also finds the key columns of an INSERT into a table whose key is not declared. */
  @Override
  public Optional<Expr> keyTerm(String column) {
    return super.keyTerm(column).or(() -> isInsert() ? assignedTerm(column) : Optional.empty());
  }

  /** The value that replaces a whole column. */
  public Optional<Argument> assigned(String column) {
    return assignedTerm(column).map(this::argument);
  }

  /** What it does to columns outside the key, without markers that are left unset. */
  public List<Operation> changes() {
    if (changes == null) {
      List<String> key = isInsert() && !table().hasKnownKey() ? usage().primaryKey() : List.of();
      changes =
          typed.operations().stream()
              .filter(change -> !key.contains(change.column().name()))
              .filter(change -> change.operand().filter(this::isUnset).isEmpty())
              .toList();
    }
    return changes;
  }

  /** The changes that store a cell: not nulls, removals, empty collections or counts. */
  public List<Operation> liveChanges() {
    if (liveChanges == null) {
      liveChanges = changes().stream().filter(this::storesCell).toList();
    }
    return liveChanges;
  }

  /** Whether it leaves a row marker or a cell. */
  public boolean storesData() {
    return isInsert() || !liveChanges().isEmpty();
  }

  /** The columns of {@link #liveChanges}, each once. */
  public List<String> liveColumns() {
    return liveChanges().stream().map(change -> change.column().name()).distinct().toList();
  }

  private boolean storesCell(Operation change) {
    return switch (change) {
      case Operation.Assign _,
          Operation.Append _,
          Operation.Prepend _,
          Operation.AddAll _,
          Operation.SetAtIndex _,
          Operation.Put _,
          Operation.SetField _,
          Operation.UntypedAdd _,
          Operation.UntypedSetElement _ ->
          change.operand().filter(this::isLive).isPresent();
      case Operation.Increment _,
          Operation.Decrement _,
          Operation.RemoveAll _,
          Operation.UntypedSubtract _,
          Operation.DeleteColumn _,
          Operation.DeleteAtIndex _,
          Operation.DeleteKey _,
          Operation.DeleteField _,
          Operation.UntypedDeleteElement _ ->
          false;
    };
  }

  private boolean isLive(Expr term) {
    boolean isFrozen = term.type().isKnown() && !term.type().isMultiCell();
    return switch (argument(term).value()) {
      case Value.Null _ -> false;
      case Items collection -> isFrozen || !collection.items().isEmpty();
      default -> true;
    };
  }

  private Optional<Expr> assignedTerm(String column) {
    for (Operation change : typed.operations()) {
      if (change instanceof Operation.Assign assign && assign.column().name().equals(column)) {
        return Optional.of(assign.value());
      }
    }
    return Optional.empty();
  }
}
