package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Bindings;
import dev.cqlvet.javasrc.library.mapping.Attributes;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.Declared;
import dev.cqlvet.javasrc.library.mapping.Declared.Passed;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Name;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.mapping.Options.Part;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The statement that driver 4's mapper generates for an annotated method of a DAO. */
record DaoStatements(Declared method, Attributes annotation) {
  Statement select(Crud crud) {
    List<Passed> given = values();
    Optional<Clause> custom = clause("customWhereClause");
    int keys = 0;
    while (custom.isEmpty()
        && keys < Math.min(given.size(), crud.mapping().key().size())
        && explicitName(given.get(keys)).isEmpty()) {
      keys++;
    }
    List<Clause> tail = new ArrayList<>();
    tail.add(list(" GROUP BY ", "groupBy"));
    tail.add(list(" ORDER BY ", "orderBy"));
    tail.add(list(" PER PARTITION LIMIT ", "perPartitionLimit"));
    tail.add(list(" LIMIT ", "limit"));
    annotation.flag("allowFiltering").ifPresent(at -> tail.add(Clause.of(" ALLOW FILTERING", at)));
    List<Clause> selectors =
        new KeyAnnotations(method.world(), EntityClasses.PACKAGE)
            .selectors(crud.mapping(), crud.at());
    List<Clause> where = custom.map(List::of).orElse(key(crud, keys));
    return byName(crud.select(selectors, where, tail, Options.NONE), keys);
  }

  Statement insert(Crud crud) {
    return byName(crud.insert(crud.mapping().written(), crud.valuesOf(entity()), options()), 1);
  }

  Statement update(Crud crud) {
    List<Clause> assignments = crud.equalities(crud.mapping().assigned(), crud.valuesOf(entity()));
    List<Clause> where =
        clause("customWhereClause").map(List::of).orElseGet(() -> crud.keyOf(entity()));
    return byName(crud.update(assignments, where, options()), 1);
  }

  Statement delete(Crud crud) {
    Optional<Clause> custom = clause("customWhereClause");
    if (custom.isPresent()) {
      return byName(crud.delete(List.of(), List.of(custom.get()), options()), 0);
    }
    if (takesEntity(crud)) {
      return byName(crud.delete(List.of(), crud.keyOf(entity()), options()), 1);
    }
    int keys = Math.min(values().size(), crud.mapping().key().size());
    return byName(crud.delete(List.of(), key(crud, keys), options()), keys);
  }

  private boolean takesEntity(Crud crud) {
    return annotation.type("entityClass").isEmpty()
        || values().stream().limit(1).map(Passed::argument).anyMatch(crud::isEntity);
  }

  Statement increment(Crud crud) {
    List<Passed> given = values();
    int keys = Math.min(given.size(), crud.mapping().key().size());
    List<Clause> assignments = new ArrayList<>();
    for (Passed amount : given.subList(keys, given.size())) {
      Declaration.Variable parameter = amount.parameter();
      Clause column =
          explicitName(amount)
              .map(Name::given)
              .or(() -> crud.mapping().column(parameter.name()).map(MappedColumn::name))
              .orElseGet(() -> Name.unknown(method.world(), parameter.at()))
              .in(crud.at());
      assignments.add(
          Clause.format(crud.at(), "%s = %s + :" + parameter.name(), column, column)
              .binding(Text.generated(parameter.name(), parameter.at()), amount.argument()));
    }
    Statement statement = crud.update(assignments, key(crud, keys), Options.NONE);
    // The query builder says so of every counter update, and the mapper keeps its flag.
    return statement.with(Options.idempotent(false, crud.at()));
  }

  /** The user's own text, with the entity's table for the placeholders. */
  Optional<Statement> query(Optional<Mapping> returned) {
    return annotation
        .text("value")
        .map(text ->
            byName(Clause.of(filled(text, returned)).statement(method.call(), Api.MAPPER_4), 0));
  }

  private Text filled(Text text, Optional<Mapping> returned) {
    String characters = text.characters();
    int start = characters.indexOf("${");
    int end = characters.indexOf('}', start + 1) + 1;
    if (start < 0 || end == 0) {
      return text;
    }
    Span at = text.mapped().span(start, end);
    Optional<Clause> table = DaoFactories.tableOf(method).map(given -> given.in(at));
    Optional<Clause> name =
        switch (characters.substring(start, end)) {
          case "${qualifiedTableId}" -> table.or(() -> returned.map(mapping -> mapping.in(at)));
          case "${tableId}" -> table.or(() -> returned.map(mapping -> mapping.table().in(at)));
          default -> returned.flatMap(Mapping::keyspace).map(keyspace -> keyspace.in(at));
        };
    Span word =
        at.text().equals(characters.substring(start, end))
            ? at.file().span(at.start() + 2, at.end() - 1)
            : at;
    Text rest = filled(text.slice(end, characters.length()), returned);
    return text.slice(0, start)
        .plus(name.orElseGet(() -> Name.unknown(method.world(), word).in(at)).text())
        .plus(rest);
  }

  /** The last argument, if it is a function that changes the statement before it is sent. */
  Optional<Argument> customizer() {
    List<Passed> all = method.arguments();
    return all.size() > values().size() ? Optional.of(all.getLast().argument()) : Optional.empty();
  }

  private List<Passed> values() {
    return method.arguments().stream()
        .filter(passed -> !passed.type().name().startsWith("java.util.function."))
        .toList();
  }

  private Argument entity() {
    return method.call().given(0);
  }

  private List<Clause> key(Crud crud, int count) {
    return crud.keyEquals(values().stream().limit(count).map(Passed::argument).toList());
  }

  /** Binds the arguments from an index on, each to the marker with the name of its parameter. */
  private Statement byName(Statement statement, int from) {
    Statement bound = statement;
    for (Passed passed : values().stream().skip(from).toList()) {
      Declaration.Variable parameter = passed.parameter();
      Value name =
          explicitName(passed)
              .map(Argument::value)
              .orElseGet(() -> Text.generated(parameter.name(), parameter.at()));
      bound = bound.with(Bindings.of(method.call(), name, passed.argument(), passed.type()));
    }
    return bound;
  }

  private Optional<Argument> explicitName(Passed passed) {
    return method
        .annotation(passed, EntityClasses.PACKAGE + ".CqlName")
        .flatMap(name -> name.argument("value"));
  }

  private Options options() {
    List<Options> given = new ArrayList<>();
    Options none = Options.NONE;
    clause("ttl").ifPresent(it -> given.add(none.using(Part.TTL, it, it.text().origin())));
    clause("timestamp")
        .ifPresent(it -> given.add(none.using(Part.TIMESTAMP, it, it.text().origin())));
    clause("customIfClause").ifPresent(it -> given.add(none.with(Part.IF, it)));
    annotation.flag("ifExists").ifPresent(at -> given.add(none.requiring(Part.IF_EXISTS, at)));
    annotation
        .flag("ifNotExists")
        .ifPresent(at -> given.add(none.requiring(Part.IF_NOT_EXISTS, at)));
    return given.stream().reduce(none, Options::and);
  }

  private Optional<Clause> clause(String member) {
    return annotation.argument(member).map(DaoStatements::clause);
  }

  private static Clause clause(Argument given) {
    return Clause.of(Text.of(given.value(), given.at()).withOrigin(given.at()));
  }

  private Clause list(String keyword, String member) {
    List<Clause> parts = annotation.all(member).stream().map(DaoStatements::clause).toList();
    return Clause.list(keyword, ", ", parts, annotation.at());
  }
}
