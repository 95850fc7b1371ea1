package dev.cqlvet.analysis.demo;

import dev.cqlvet.analysis.flow.Terms;
import dev.cqlvet.analysis.model.Clauses;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.TextEdit;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Puts sample values in the place of a statement's markers and holes. */
final class Filling {

  private static final long MANY_ROWS = 10_000;

  private final Stage stage;
  private final Run run;
  private final int sample;
  private final List<TextEdit> edits = new ArrayList<>();

  Filling(Stage stage, Run run, int sample) {
    this.stage = stage;
    this.run = run;
    this.sample = sample;
  }

  /** Whether a term's value is not in the text. */
  static boolean isOpen(Expr term) {
    return term instanceof Expr.Bound || term instanceof Expr.Opaque;
  }

  /** Gives one term a literal of its own. */
  Filling with(Expr term, String literal) {
    replace(term.source().range(), literal);
    return this;
  }

  String cql() {

    run.where().forEach(this::fill);
    switch (run) {
      case WriteRun write -> fill(write);
      case QueryRun query -> fill(query.typed());
    }
    return StageTable.spelled(
        TextEdit.apply(edits, run.written().text().text(), run.typed().source().range()));
  }

  private void fill(TypedStatement.Select query) {
    replace(query.source().table().range(), stage.name());
    query.limit().ifPresent(limit -> fillNumber(limit, MANY_ROWS));
    query.perPartitionLimit().ifPresent(limit -> fillNumber(limit, MANY_ROWS));
  }

  private void fill(WriteRun write) {
    TypedStatement.Write typed = write.typed();
    replace(typed.source().table().range(), stage.name());
    typed
        .ttl()
        .ifPresent(ttl ->
            fill(
                ttl,
                () ->
                    write.isUnset(ttl)
                        ? Integer.toString(stage.table().defaultTtl().orElse(0))
                        : Long.toString(write.ttlSeconds().orElse(Stage.SAMPLE_TTL))));
    typed.source().using().flatMap(Clauses::timestampPart).ifPresent(part -> replace(part, ""));
    for (Operation change : typed.operations()) {
      if (write.isInsert()) {
        fillInserted(change);
      } else {
        fill(change);
      }
    }
    write.tests().forEach(this::fill);
  }

  /** The first INSERT makes the initial row, so it gives way to what later conditions expect. */
  private void fillInserted(Operation change) {
    String column = change.column().name();
    Expr term = change.operand().orElseThrow();
    boolean isKey = stage.table().primaryKey().stream().anyMatch(key -> key.name().equals(column));
    if (isKey) {
      fill(term, () -> stage.initial(column));
    } else if (sample == 1 && stage.expected(column).isPresent()) {
      replace(term.source().range(), stage.initial(column));
    } else {
      fill(change);
    }
  }

  private void fill(Operation change) {
    String column = change.column().name();
    CqlType type = stage.typeOf(column);
    if (run instanceof WriteRun write
        && write.isUpdate()
        && change instanceof Operation.Assign assign
        && assign.value().source().range().equals(assign.range())) {
      // One hole stands for the whole assignment.
      replace(assign.range(), stage.name(column) + " = " + operand(change, type));
      return;
    }
    Terms.elementKey(change).ifPresent(key -> fillElement(type, key));
    change.operand().ifPresent(term -> fill(term, () -> operand(change, type)));
  }

  private String operand(Operation change, CqlType type) {
    return switch (change) {
      case Operation.SetAtIndex _, Operation.Put _, Operation.UntypedSetElement _ ->
          Samples.of(valueType(type), sample);
      case Operation.SetField set -> Samples.of(fieldType(type, set.field()), sample);
      case Operation.RemoveAll _, Operation.UntypedSubtract _ ->
          Samples.of(
              type instanceof CqlType.MapType map ? new CqlType.SetType(map.key(), false) : type,
              1);
      default -> Samples.of(type, type == NativeType.COUNTER ? 1 : sample);
    };
  }

  private void fillElement(CqlType collection, Expr key) {
    fill(
        key,
        () -> collection instanceof CqlType.ListType ? "0" : Samples.of(keyType(collection), 1));
  }

  private void fill(Restriction test) {
    switch (test) {
      case Restriction.OnColumn on -> fill(on);
      case Restriction.OnElement on -> {
        CqlType type = stage.typeOf(on.column().name());
        fillElement(type, on.key());
        fill(on.value(), () -> Samples.of(valueType(type), 1));
      }
      case Restriction.OnField on ->
          fill(
              on.value(),
              () -> Samples.of(fieldType(stage.typeOf(on.column().name()), on.field()), 1));
      case Restriction.OnTuple _, Restriction.OnToken _, Restriction.Opaque _ ->
          fill(test.value(), Filling::noSample);
    }
  }

  private void fill(Restriction.OnColumn test) {
    String column = test.column().name();
    fill(
        test.value(),
        () ->
            switch (test.operator()) {
              case EQ -> stage.initial(column);
              case IN -> "(" + stage.initial(column) + ")";
              case GT, GE -> stage.sample(column, Samples.LOWEST);
              case LT, LE, NE -> stage.sample(column, Samples.HIGHEST);
              case CONTAINS -> Samples.of(valueType(stage.typeOf(column)), 1);
              case CONTAINS_KEY -> Samples.of(keyType(stage.typeOf(column)), 1);
              case LIKE, IS_NOT, NOT_IN, NOT_CONTAINS, NOT_CONTAINS_KEY, BETWEEN -> noSample();
            });
  }

  private void fillNumber(Expr term, long otherwise) {
    fill(term, () -> Long.toString(run.argument(term).value().number().orElse(otherwise)));
  }

  private void fill(Expr term, Supplier<String> literal) {
    if (term.contains(Filling::isOpen)) {
      replace(term.source().range(), literal.get());
    }
  }

  /** Of two edits for one part of the text, the first holds. */
  private void replace(Range range, String text) {
    if (edits.stream()
        .noneMatch(
            edit -> edit.range().start() < range.end() && range.start() < edit.range().end())) {
      edits.add(new TextEdit(range, text));
    }
  }

  private static CqlType keyType(CqlType collection) {
    return collection instanceof CqlType.Container ? collection.parts().getFirst() : collection;
  }

  private static CqlType valueType(CqlType collection) {
    return collection instanceof CqlType.Container ? collection.parts().getLast() : collection;
  }

  private static CqlType fieldType(CqlType type, String field) {
    return type instanceof CqlType.UserType user && user.indexOf(field) >= 0
        ? user.fields().get(user.indexOf(field)).type()
        : CqlType.Unknown.TYPE;
  }

  private static String noSample() {
    throw new CannotRun("no sample value can be made for a part of the WHERE clause");
  }
}
