package dev.cqlvet.javasrc.library.spring;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.BatchMethods;
import dev.cqlvet.javasrc.library.jdk.Boxes;
import dev.cqlvet.javasrc.library.mapping.Alternatives;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.value.ClassLiteral;
import dev.cqlvet.javasrc.value.Sendable;
import java.util.List;
import java.util.Optional;

/** {@code batchOps()}: a mutable batch of entities' writes. It pays no heed to versions. */
record BatchOperations(Mappings entities) {
  @FunctionalInterface
  private interface Write {
    Statement of(Crud crud, Argument entity, Options options);
  }

  void declare(Library library) {
    library
        .family()
        .in(SpringLibraries.CORE, "CassandraBatchOperations ReactiveCassandraBatchOperations")
        .on("insert", add((crud, it, options) -> Table.insert(crud, crud.valuesOf(it), options)))
        .on(
            "update",
            add((crud, it, options) -> Table.update(crud, it, crud.valuesOf(it), options)))
        .on("delete", add((crud, it, options) -> crud.delete(List.of(), crud.keyOf(it), options)))
        .on(
            "addStatement addStatements",
            call -> change(call, BatchMethods.with(batch(call), call, 0)))
        .on(
            "withTimestamp",
            call ->
                change(
                    call,
                    Options.NONE.setting(call, Setting.Option.TIMESTAMP).applyTo(batch(call))))
        .on(
            "withQueryOptions",
            Alternatives.split(
                call -> change(call, Options.in(call, call.given(0)).applyTo(batch(call)))))
        .on("execute", BatchOperations::execute);
  }

  /** In 1.x the argument is an entity's class, and not the kind of batch. */
  static Value create(Invocation call) {
    String prefix = Style.of(call) == Style.REACTIVE ? ".Reactive" : ".";
    Statement.Form form =
        call.argument(0) instanceof ClassLiteral
            ? Statement.Form.LOGGED_BATCH
            : BatchMethods.formOf(call);
    return call.allocate(
        new Sendable(
            JavaType.of(SpringLibraries.CORE + prefix + "CassandraBatchOperations"),
            Statement.of(Api.SPRING, form, new Text(List.of(), call.at()))));
  }

  private static Statement batch(Invocation call) {
    return call.receiver() instanceof Sendable batch
        ? batch.statement()
        : Statement.of(Api.SPRING, Statement.Form.BATCH, new Text(List.of(), call.at())).exposed();
  }

  private static Value change(Invocation call, Statement batch) {
    return call.update(new Sendable(call.self().type(), batch));
  }

  private static Value execute(Invocation call) {
    JavaType returned = Style.of(call).one(ResultMethods.WRITE_RESULT);
    return Answer.to(call, batch(call), returned, Optional.empty()).value();
  }

  private Library.Handler add(Write write) {
    return Alternatives.split(call -> add(call, write));
  }

  private Value add(Invocation call, Write write) {
    int last = call.count() - 1;
    boolean hasOptions = last > 0 && OptionMethods.isOptions(call.argument(last).type());
    Options options = hasOptions ? Options.in(call, call.given(last)) : Options.NONE;
    Statement batch = batch(call);
    for (int i = 0; i < (hasOptions ? last : call.count()); i++) {
      for (Items.Item item : entitiesIn(call, i).items()) {
        Argument entity = new Argument(item.value(), call.given(i).at());
        Table table = Table.ofEntity(entities, call, entity);
        Statement member =
            table.statement(crud ->
                write.of(new Crud(call, Api.SPRING, crud.mapping(), call.own()), entity, options));
        if (!(call.receiver() instanceof Sendable)) {
          call.machine().events().declare(member, call.own());
        }
        batch = batch.with(new Statement.Member(member, call.own(), item.when()));
      }
    }
    return change(call, batch);
  }

  private static Items entitiesIn(Invocation call, int index) {
    Value given = call.given(index).value();
    if (!Variadic.isMany(call, index)) {
      return Items.of(JavaType.UNKNOWN, List.of(given));
    }
    Value many = given.type().name().equals(Boxes.MONO) ? Boxes.open(call, given) : given;
    return call.machine().iteration().itemsOf(many, call.given(index).at());
  }
}
