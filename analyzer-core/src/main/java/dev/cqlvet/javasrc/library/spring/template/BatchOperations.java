package dev.cqlvet.javasrc.library.spring.template;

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
import dev.cqlvet.javasrc.library.spring.call.Arguments;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.javasrc.library.spring.call.ResultMethods;
import dev.cqlvet.javasrc.library.spring.call.Style;
import dev.cqlvet.javasrc.library.spring.entity.EntityTable;
import dev.cqlvet.javasrc.library.spring.entity.EntityWrite;
import dev.cqlvet.javasrc.library.spring.query.OptionMethods;
import dev.cqlvet.javasrc.value.ClassLiteral;
import dev.cqlvet.javasrc.value.Sendable;
import java.util.List;
import java.util.function.Function;

/** {@code batchOps()}: a mutable batch of entities' writes. It pays no heed to versions. */
public record BatchOperations(Mappings entities) {
  public void declare(Library library) {
    library
        .family()
        .in(Packages.CORE, "CassandraBatchOperations ReactiveCassandraBatchOperations")
        .on("insert", Alternatives.split(call -> add(call, EntityWrite.INSERT)))
        .on("update", Alternatives.split(call -> add(call, EntityWrite.UPDATE)))
        .on("delete", Alternatives.split(call -> add(call, EntityWrite.DELETE)))
        .on("addStatement addStatements", BatchOperations::addStatements)
        .on("withTimestamp", set(call -> Options.NONE.setting(call, Setting.Option.TIMESTAMP)))
        .on("withQueryOptions", set(call -> Options.in(call, call.given(0))))
        .on("execute", BatchOperations::execute);
  }

  /** In 1.x the argument is an entity's class, and not the kind of batch. */
  static Value create(Invocation call) {
    String prefix = Style.of(call) == Style.REACTIVE ? ".Reactive" : ".";
    JavaType type = JavaType.of(Packages.CORE + prefix + "CassandraBatchOperations");
    boolean isOld = call.argument(0) instanceof ClassLiteral;
    Statement.Form form = isOld ? Statement.Form.LOGGED_BATCH : BatchMethods.formOf(call);
    return call.allocate(new Sendable(type, empty(call, form)));
  }

  private static Statement empty(Invocation call, Statement.Form form) {
    return Statement.of(Api.SPRING, form, new Text(List.of(), call.at()));
  }

  private static Statement batch(Invocation call) {
    return call.receiver() instanceof Sendable batch
        ? batch.statement()
        : empty(call, Statement.Form.BATCH).exposed();
  }

  private static Value change(Invocation call, Statement batch) {
    return call.update(new Sendable(call.self().type(), batch));
  }

  private static Library.Handler set(Function<Invocation, Options> options) {
    return Alternatives.split(call -> change(call, options.apply(call).applyTo(batch(call))));
  }

  private static Value addStatements(Invocation call) {
    return change(call, BatchMethods.with(batch(call), call, 0));
  }

  private static Value execute(Invocation call) {
    JavaType returned = Style.of(call).one(ResultMethods.WRITE_RESULT);
    return Answer.to(call, batch(call), returned).value();
  }

  private Value add(Invocation call, EntityWrite kind) {
    int last = call.count() - 1;
    boolean hasOptions = last > 0 && OptionMethods.isOptions(call.argument(last).type());
    Options options = hasOptions ? Options.in(call, call.given(last)) : Options.NONE;
    Statement batch = batch(call);
    for (int i = 0; i < (hasOptions ? last : call.count()); i++) {
      for (Items.Item item : entitiesIn(call, i).items()) {
        Statement member =
            member(call, kind, new Argument(item.value(), call.given(i).at()), options);
        batch = batch.with(new Statement.Member(member, call.own(), item.when()));
      }
    }
    return change(call, batch);
  }

  /** A member is written where it is added. It is declared, since its batch may run elsewhere. */
  private Statement member(Invocation call, EntityWrite kind, Argument entity, Options options) {
    Statement member =
        EntityTable.ofEntity(entities, call, entity)
            .statement(it ->
                kind.statement(
                    new Crud(call, Api.SPRING, it.mapping(), call.own()), entity, options));
    if (!(call.receiver() instanceof Sendable)) {
      call.machine().events().declare(member, call.own());
    }
    return member;
  }

  private static Items entitiesIn(Invocation call, int index) {
    Value given = call.given(index).value();
    if (!Arguments.isMany(call, index)) {
      return Items.of(JavaType.UNKNOWN, List.of(given));
    }
    Value many = given.type().name().equals(Boxes.MONO) ? Boxes.open(call, given) : given;
    return call.machine().iteration().itemsOf(many, call.given(index).at());
  }
}
