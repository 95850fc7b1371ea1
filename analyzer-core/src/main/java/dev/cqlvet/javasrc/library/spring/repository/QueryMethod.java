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

  /** What the first word of a derived query's name asks for. */
  private enum Verb {
    FIND,
    COUNT,
    EXISTS,
    DELETE;

    static Verb of(String name) {
      if (name.startsWith("delete") || name.startsWith("remove")) {
        return DELETE;
      }
      if (name.startsWith("count")) {
        return COUNT;
      }
      return name.startsWith("exists") ? EXISTS : FIND;
    }

    Statement statement(Query query, Crud crud) {
      return switch (this) {
        case FIND -> query.select(crud);
        case COUNT -> query.count(crud);
        case EXISTS -> query.exists(crud);
        case DELETE -> query.delete(crud);
      };
    }
  }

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
    return derivation().isPresent();
  }

  private Optional<Query> derivation() {
    return mapping.flatMap(it -> new DerivedQuery(method, it, values()).query());
  }

  /** Runs the query that the method's name spells. */
  Value derived() {
    Invocation call = method.call();
    Span at = method.method().declaration().at();
    Verb verb = Verb.of(call.name());
    Statement statement =
        derivation()
            .map(query ->
                verb.statement(
                    steered(query), new Crud(call, Api.SPRING, mapping.orElseThrow(), at)))
            .orElseGet(() -> unread(at));
    return method.run(
        method.stepped(statement, query.or(this::filtering).map(Attributes::at).orElse(at)),
        mapping,
        answer -> verb == Verb.EXISTS ? answer.testingExistence() : answer);
  }

  private Statement unread(Span at) {
    Invocation call = method.call();
    Statement unread =
        Crud.unread(call, Api.SPRING, new Argument(call.unknown(JavaType.UNKNOWN), at));
    return unread.withText(unread.text().withOrigin(at));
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
        .flatMap(it -> it.constant("value").map(level -> Options.consistency(level, it.at())))
        .ifPresent(settings::add);
    query
        .filter(it -> it.is("idempotent", "IDEMPOTENT") || it.is("idempotent", "NON_IDEMPOTENT"))
        .ifPresent(
            it -> settings.add(Options.idempotent(it.is("idempotent", "IDEMPOTENT"), it.at())));
    Options options = Options.of(settings);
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
