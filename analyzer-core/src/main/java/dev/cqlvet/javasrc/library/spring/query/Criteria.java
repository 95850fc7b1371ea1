package dev.cqlvet.javasrc.library.spring.query;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Handlers;
import dev.cqlvet.javasrc.library.mapping.Alternatives;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.spring.call.Arguments;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The relations of a WHERE or IF clause.
 *
 * @param relations in the order given
 */
public record Criteria(List<Relation> relations) implements Value.Opaque {

  static final Criteria NONE = new Criteria(List.of());
  private static final JavaType TYPE = JavaType.of(Packages.QUERY + ".Criteria");

  /** A relation that waits for the way to spell its column, which the entity decides. */
  @FunctionalInterface
  interface Relation {
    Clause spelled(Function<Reference, Clause> names);
  }

  /** A column that waits for its operator. */
  private record Subject(JavaType type, Reference column) implements Value.Opaque {}

  public static void declare(Library library) {
    library
        .family()
        .in(Packages.QUERY, "Criteria CriteriaDefinition Filter")
        .on("where", call -> new Subject(TYPE, new Reference(call.given(0))))
        .on("from", Alternatives.split(Criteria::among))
        .on("is", relation("%s = %s"))
        .on("ne", relation("%s != %s"))
        .on("lt", relation("%s < %s"))
        .on("lte", relation("%s <= %s"))
        .on("gt", relation("%s > %s"))
        .on("gte", relation("%s >= %s"))
        .on("in", relation("%s IN %s", call -> List.of(Arguments.list(call))))
        .on("like", relation("%s LIKE %s"))
        .on("contains", relation("%s CONTAINS %s"))
        .on("containsKey", relation("%s CONTAINS KEY %s"))
        .on("isNotNull", relation("%s IS NOT NULL%s"));
    library.family().in(Packages.QUERY, "ColumnName").on("from", Handlers::first);
  }

  private static Library.Handler relation(String pattern) {
    return relation(pattern, Invocation::arguments);
  }

  private static Library.Handler relation(
      String pattern, Function<Invocation, List<Argument>> values) {
    return call -> {
      if (!(call.self() instanceof Subject(JavaType _, Reference column))) {
        return null;
      }
      List<Clause> markers =
          values.apply(call).stream().limit(1).map(it -> Clause.marker(it, call.own())).toList();
      Clause value = Clause.concat(markers, call.own());
      return new Criteria(
          List.of(names -> Clause.format(call.own(), pattern, names.apply(column), value)));
    };
  }

  /** All the criteria that a call is given, one by one or in a collection. */
  static Criteria among(Invocation call) {
    Criteria all = NONE;
    for (Argument given : call.spread(0).orElse(call.arguments())) {
      all = all.and(of(call, given));
    }
    return all;
  }

  /** The criteria that an argument holds; a hole if they are not known. */
  public static Criteria of(Invocation call, Argument given) {
    if (given.value() instanceof Query query) {
      return query.where();
    }
    if (given.value() instanceof Criteria known) {
      return known;
    }
    return of(List.of(Clause.unread(call, given)));
  }

  /** Relations whose columns are spelled already. */
  public static Criteria of(List<Clause> relations) {
    return new Criteria(relations.stream().<Relation>map(it -> _ -> it).toList());
  }

  @Override
  public JavaType type() {
    return TYPE;
  }

  Criteria and(Criteria more) {
    return new Criteria(Stream.concat(relations.stream(), more.relations.stream()).toList());
  }

  List<Clause> clauses(Function<Reference, Clause> names) {
    return relations.stream().map(relation -> relation.spelled(names)).toList();
  }
}
