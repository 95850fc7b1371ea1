package dev.cqlvet.javasrc.library.spring.repository;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Attributes;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.Declared;
import dev.cqlvet.javasrc.library.mapping.Declared.Passed;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.javasrc.library.spring.query.OptionMethods;
import dev.cqlvet.javasrc.library.spring.query.Query;
import dev.cqlvet.javasrc.library.spring.query.Terms;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A call of a method that a repository declares.
 *
 * @param method the call and the declaration
 * @param query its {@code @Query}, or one of the annotations that stand for it
 * @param mapping of the repository's entity
 */
record QueryMethod(Declared method, Optional<Attributes> query, Optional<Mapping> mapping) {
  /** The parameters of these types steer the query, and are bound to nothing. */
  private static final Set<String> SPECIAL =
      Set.of(
          "Pageable",
          "PageRequest",
          "CassandraPageRequest",
          "Sort",
          "Limit",
          "ScrollPosition",
          "CassandraScrollPosition",
          "Class",
          "ScoringFunction");

  QueryMethod on(Invocation call) {
    return new QueryMethod(new Declared(call, method.method()), query, mapping);
  }

  /** Runs the text in the annotation. */
  Value written() {
    Attributes annotation = query.orElseThrow();
    Statement statement =
        new QueryText(method, values()).statement(annotation.text("value").orElseThrow());
    boolean testsExistence =
        annotation.flag("exists").isPresent()
            || annotation.annotation().simpleName().equals("ExistsQuery");
    return method.run(
        method.stepped(options().applyTo(statement), annotation.at()),
        mapping,
        answer -> testsExistence ? answer.testingExistence() : answer);
  }

  boolean isDerivable() {
    return mapping.flatMap(it -> new DerivedQuery(method, it, values()).query()).isPresent();
  }

  /** Runs the query that the method's name spells. */
  Value derived() {
    Invocation call = method.call();
    Span at = method.method().declaration().at();
    String name = call.name();
    Optional<Statement> statement =
        mapping.flatMap(it ->
            new DerivedQuery(method, it, values())
                .query()
                .map(query -> statement(steered(query), new Crud(call, Api.SPRING, it, at))));
    Statement unread =
        Crud.unread(call, Api.SPRING, new Argument(call.unknown(JavaType.UNKNOWN), at));
    return method.run(
        method.stepped(
            statement.orElse(unread.withText(unread.text().withOrigin(at))),
            query.or(this::filtering).map(Attributes::at).orElse(at)),
        mapping,
        answer -> name.startsWith("exists") ? answer.testingExistence() : answer);
  }

  private Statement statement(Query derived, Crud crud) {
    String name = method.call().name();
    if (name.startsWith("delete") || name.startsWith("remove")) {
      return derived.delete(crud);
    }
    if (name.startsWith("count")) {
      return derived.count(crud);
    }
    return name.startsWith("exists") ? derived.exists(crud) : derived.select(crud);
  }

  private Optional<Attributes> filtering() {
    return annotation("AllowFiltering");
  }

  private Query steered(Query derived) {
    Query steered =
        query
            .flatMap(it -> it.flag("allowFiltering"))
            .or(() -> filtering().map(Attributes::at))
            .map(derived::filtering)
            .orElse(derived);
    for (Passed passed : method.arguments()) {
      Argument given = passed.argument();
      if (passed.type().simpleName().equals("Sort")) {
        steered = steered.ordered(Terms.ordering(given.value()));
      } else if (passed.type().simpleName().equals("Limit")) {
        steered = steered.limited(Clause.marker(given, passed.parameter().at()));
      }
    }
    return steered.with(options());
  }

  private List<Passed> values() {
    return method.arguments().stream()
        .filter(
            it -> !SPECIAL.contains(it.type().simpleName()) && !OptionMethods.isOptions(it.type()))
        .toList();
  }

  private Options options() {
    List<Setting> settings = new ArrayList<>();
    annotation("Consistency")
        .ifPresent(level -> settings.add(Options.consistency(level.constant("value"), level.at())));
    query
        .filter(it -> it.constant("idempotent").endsWith("IDEMPOTENT"))
        .ifPresent(it ->
            settings.add(
                Options.idempotent(it.constant("idempotent").equals("IDEMPOTENT"), it.at())));
    Options options = new Options(JavaType.UNKNOWN, Map.of(), settings);
    for (Passed passed : method.arguments()) {
      if (OptionMethods.isOptions(passed.type())) {
        options = options.and(Options.in(method.call(), passed.argument()));
      }
    }
    return options;
  }

  private Optional<Attributes> annotation(String simpleName) {
    return method.annotation(Packages.REPOSITORY + "." + simpleName);
  }
}
