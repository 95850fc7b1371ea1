package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Driver;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.value.Conditions;
import java.util.function.Function;

/** What driver 4's mapper gives to a query provider: its context, and the entities' helpers. */
record EntityHelperMethods(Mappings entities) {
  private static final String PACKAGE = "com.datastax.oss.driver.api.mapper";

  void declare(Library library) {
    library
        .family()
        .in(PACKAGE, "MapperContext")
        .on("getSession", call -> call.unknown(Driver.FOUR.session()));
    library
        .family()
        .in(PACKAGE + ".entity", "EntityHelper")
        .on("insert", chain(EntityChains::insert))
        .on("selectStart", chain(EntityChains::selectStart))
        .on("selectByPrimaryKey", chain(EntityChains::selectByPrimaryKey))
        .on("updateStart", chain(EntityChains::updateStart))
        .on("updateByPrimaryKey", chain(EntityChains::updateByPrimaryKey))
        .on("deleteByPrimaryKey", chain(EntityChains::deleteByPrimaryKey))
        .on("getTableId", chain(EntityChains::tableId))
        .on("get", this::get)
        .on("set", this::set);
  }

  private static JavaType entityOf(Invocation call) {
    return call.self().type().argument(0);
  }

  private Value get(Invocation call) {
    return Answer.mapped(call.argument(0), entityOf(call), entities.of(call, entityOf(call)));
  }

  private Value set(Invocation call) {
    EntitySetter setter = new EntitySetter(call, call.given(0), call.given(1));
    boolean isLenient = call.count() > 3 && Conditions.truth(call.argument(3)).orElse(true);
    return isLenient ? setter.someProperties() : setter.allProperties(entities);
  }

  private Library.Handler chain(Function<EntityChains, Value> builder) {
    return call ->
        entities
            .of(call, entityOf(call))
            .map(it -> builder.apply(new EntityChains(call, it)))
            .orElse(null);
  }
}
