package dev.cqlvet.javasrc.library.builder;

import static dev.cqlvet.javasrc.library.builder.chain.Slot.ASSIGNMENTS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.COLUMNS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.CONDITIONS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.DISTINCT;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.FILTERING;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.GROUPS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.HEAD;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.IF_EXISTS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.JSON;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.LIMIT;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.MODIFIER;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.ORDER;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.PARTITION_LIMIT;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.SELECTION;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TABLE;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TAIL;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TTL;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.VALUES;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.WHERE;
import static dev.cqlvet.javasrc.library.builder.chain.Trait.SAFE;
import static dev.cqlvet.javasrc.library.builder.chain.Trait.UNSAFE;

import dev.cqlvet.javasrc.eval.Heap;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.builder.chain.Chain;
import dev.cqlvet.javasrc.library.builder.chain.Layout;
import dev.cqlvet.javasrc.library.builder.chain.Step;
import dev.cqlvet.javasrc.library.builder.chain.View;
import dev.cqlvet.javasrc.library.builder.template.Members;
import dev.cqlvet.javasrc.value.Choices;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Driver 3's builder of queries and writes. A chain is mutable, and its {@code Where}, {@code
 * Assignments} and {@code Options} are taken for the chain itself, since the type of an argument
 * tells what {@code and} means on them. Only {@code Conditions} needs a {@link View}.
 */
record QueryBuilder3(Library library, Endings endings) {
  static final String PACKAGE = "com.datastax.driver.core.querybuilder";
  private static final JavaType CONDITIONS_VIEW = JavaType.of(PACKAGE + ".Update.Conditions");

  /** An option is in one slot whatever it is, since this builder keeps the order of the calls. */
  private static final Line USING = Line.adding(TTL, "$term0").taking(Line.Arguments.EACH);

  private static final Line RELATION = Line.adding(WHERE, "$term0").taking(Line.Arguments.EACH);
  private static final Line ASSIGNMENT =
      Line.adding(ASSIGNMENTS, "$term0").taking(Line.Arguments.EACH);
  private static final Line CONDITION =
      Line.adding(CONDITIONS, "$term0").taking(Line.Arguments.EACH);
  private static final Line SELECTED = Line.adding(SELECTION, "$name0").taking(Line.Arguments.EACH);

  void declare() {
    MethodTable.Start batch = batch().mutable(Layout.BATCH);
    MethodTable truncate = endings.three().in(PACKAGE, "Truncate");
    MethodTable starts =
        new MethodTable(library)
            .in(PACKAGE, "QueryBuilder")
            .start("select", select().mutable(Layout.SELECT), SELECTED)
            .start("insertInto", insert().mutable(Layout.INSERT), TABLE, "$name0~")
            .start("update", update().mutable(Layout.UPDATE), TABLE, "$name0~")
            .start("delete", delete().mutable(Layout.DELETE), SELECTED)
            .start("truncate", truncate.mutable(Layout.TRUNCATE), TABLE, "$name0~")
            .on("batch", call -> batch(call, batch, Line.adding(HEAD, "BATCH")))
            .on(
                "unloggedBatch",
                call -> batch(call, batch, Line.adding(HEAD, "BATCH").and(MODIFIER, "UNLOGGED")));
    Fragments3.declare(library, starts);
    new MethodTable(library)
        .in(PACKAGE, "Update.Conditions Delete.Conditions")
        .otherwise(QueryBuilder3::onConditions);
  }

  private MethodTable select() {
    MethodTable table =
        endings
            .three()
            .in(
                PACKAGE,
                "Select Select.Where Select.Builder Select.Selection Select.SelectionOrAlias")
            .put("json", JSON, "JSON")
            .put("distinct", DISTINCT, "DISTINCT")
            .add("all", SELECTION, "*")
            .add("countAll", SELECTION, "count(*)")
            .add("writeTime", SELECTION, "writetime($name0)")
            .add("ttl", SELECTION, "ttl($name0)")
            .add("fcall", SELECTION, "$raw0($literal1...)")
            .on("as", Line.adding(SELECTION, " AS $raw0").having(Step.Effect.EXTENDS))
            .copy("from", Line.putting(TABLE, "FROM $name0~"))
            .on("where and", RELATION)
            .each("groupBy", GROUPS, "$name0")
            .each("orderBy", ORDER, "$term0")
            .put("limit", LIMIT, "LIMIT $count0")
            .put("perPartitionLimit", PARTITION_LIMIT, "PER PARTITION LIMIT $count0")
            .put("allowFiltering", FILTERING, "ALLOW FILTERING");
    Fragments3.selectors(table.clauses(SELECTION, Step.Effect.ADDS));
    return table;
  }

  private MethodTable insert() {
    Line value = Line.adding(COLUMNS, "$name0$ignored1").and(VALUES, "$value1");
    return endings
        .three()
        .in(PACKAGE, "Insert Insert.Options")
        .on("value", value)
        .on("values", value.taking(Line.Arguments.PAIRS))
        .put("json", JSON, "JSON $value0")
        .put("defaultNull", TAIL, "DEFAULT NULL")
        .put("defaultUnset", TAIL, "DEFAULT UNSET")
        .put("ifNotExists", IF_EXISTS, "IF NOT EXISTS")
        .on("using and", USING);
  }

  private MethodTable conditional() {
    return endings
        .three()
        .on("where", RELATION)
        .on("using", USING)
        .on("and", QueryBuilder3::and)
        .on("onlyIf", QueryBuilder3::onlyIf)
        .put("ifExists", IF_EXISTS, "IF EXISTS");
  }

  private MethodTable update() {
    return conditional()
        .in(PACKAGE, "Update Update.Where Update.Assignments Update.Options Update.IfExists")
        .on("with", ASSIGNMENT);
  }

  private MethodTable delete() {
    return conditional()
        .in(PACKAGE, "Delete Delete.Where Delete.Options Delete.Builder Delete.Selection")
        .on("all column", SELECTED)
        .add("listElt", SELECTION, "$name0[$count1]", UNSAFE)
        .add("setElt mapElt", SELECTION, "$name0[$value1]", SAFE)
        .copy("from", Line.putting(TABLE, "FROM $name0~"));
  }

  private MethodTable batch() {
    return endings
        .three()
        .in(PACKAGE, "Batch Batch.Options")
        .on(
            "add",
            call ->
                call.receiver() instanceof Chain chain
                    ? call.update(withMembers(chain, call))
                    : null)
        .on("using and", USING);
  }

  private static @Nullable Value and(Invocation call) {
    return switch (call.argument(0).type().simpleName()) {
      case "Clause" -> RELATION.update(call);
      case "Assignment" -> ASSIGNMENT.update(call);
      case "Using" -> USING.update(call);
      default -> null;
    };
  }

  private static @Nullable Value onlyIf(Invocation call) {
    return CONDITION.update(call) == null
        ? null
        : call.allocate(new View(CONDITIONS_VIEW, call.self(), call.machine().heap()));
  }

  private static @Nullable Value onConditions(Invocation call) {
    if (!(call.receiver() instanceof View view)) {
      return null;
    }
    String method = call.name().equals("and") ? "onlyIf" : call.name();
    return call.as(view.target(), method, call.arguments()).perform();
  }

  private static Value batch(Invocation call, MethodTable.Start start, Line head) {
    Chain empty = head.apply(start.chain(call), call.as(call.self(), call.name(), List.of()));
    return call.allocate(withMembers(Objects.requireNonNull(empty), call));
  }

  private static Chain withMembers(Chain batch, Invocation call) {
    Heap heap = call.machine().heap();
    List<Step> steps = new ArrayList<>();
    for (Members.Group group : Members.each(call)) {
      Value member = group.arguments().getFirst().value();
      Supplier<Value> now =
          () ->
              Choices.map(
                  heap.content(member),
                  it -> it instanceof View view ? heap.content(view.target()) : it);
      steps.addAll(Step.limited(List.of(new Step.Member(now, call.own())), group.when()));
    }
    return batch.with(steps);
  }
}
