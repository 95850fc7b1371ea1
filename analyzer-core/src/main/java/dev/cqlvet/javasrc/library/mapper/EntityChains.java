package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Name;
import dev.cqlvet.javasrc.value.TypeValue;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes the calls of the query builder that an entity's helper makes, so that the user's can
 * follow.
 */
record EntityChains(Invocation call, Mapping mapping) {
  private static final Value QUERY_BUILDER =
      new TypeValue(JavaType.of("com.datastax.oss.driver.api.querybuilder.QueryBuilder"));

  Value insert() {
    return each(start("insertInto"), "value", mapping.written());
  }

  Value selectStart() {
    Value chain = start("selectFrom");
    KeyAnnotations annotations = new KeyAnnotations(call.machine().world(), EntityClasses.PACKAGE);
    for (Clause selector : annotations.selectors(mapping, call.at())) {
      chain = invoke(chain, "raw", selector.text());
    }
    return chain;
  }

  Value selectByPrimaryKey() {
    return whereKey(selectStart());
  }

  Value updateStart() {
    return each(start("update"), "setColumn", mapping.assigned());
  }

  Value updateByPrimaryKey() {
    return whereKey(updateStart());
  }

  Value deleteByPrimaryKey() {
    return whereKey(start("deleteFrom"));
  }

  Value tableId() {
    return name(mapping.table());
  }

  private Value start(String verb) {
    return mapping
        .keyspace()
        .map(keyspace -> invoke(QUERY_BUILDER, verb, name(keyspace), tableId()))
        .orElseGet(() -> invoke(QUERY_BUILDER, verb, tableId()));
  }

  private Value each(Value start, String method, List<MappedColumn> columns) {
    Value chain = start;
    for (MappedColumn column : columns) {
      chain = invoke(chain, method, name(column.name()), marker(column));
    }
    return chain;
  }

  private Value whereKey(Value start) {
    Value chain = start;
    for (MappedColumn column : mapping.key()) {
      chain =
          invoke(invoke(chain, "whereColumn", name(column.name())), "isEqualTo", marker(column));
    }
    return chain;
  }

  private Value marker(MappedColumn column) {
    return invoke(QUERY_BUILDER, "bindMarker", name(column.name()));
  }

  private Value name(Name name) {
    return name.identifier(call.at());
  }

  private Value invoke(Value receiver, String method, Value... values) {
    List<Argument> arguments = Stream.of(values).map(it -> new Argument(it, call.own())).toList();
    return call.as(receiver, method, arguments).perform();
  }
}
