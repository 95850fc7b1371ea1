package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Options.Part;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Writes the statements that a library makes for an entity's table.
 *
 * @param call what asks for the statement
 * @param api the library
 * @param mapping the entity's
 * @param at where the statement counts as written
 */
public record Crud(Invocation call, Api api, Mapping mapping, Span at) {
  /** The statement of a call whose entity is not known; a caller may know it. */
  public static Statement unread(Invocation call, Api api, Argument entity) {
    return Statement.of(
            api, Statement.Form.BOUND, Clause.unread(call, entity).text().withOrigin(call.at()))
        .with(Statement.Gap.BINDINGS)
        .with(Statement.Gap.SETTINGS);
  }

  /** Whether an argument is an entity, and not a value of its key. */
  public boolean isEntity(Argument given) {
    JavaClass type = call.machine().find(given.value().type());
    return type != null
        && (type.lineage().contains(mapping.type()) || mapping.type().lineage().contains(type));
  }

  /** What an entity holds for each column. */
  public Function<MappedColumn, Argument> valuesOf(Argument entity) {
    Value owner = Operators.retyped(entity.value(), mapping.type().type());
    return column -> {
      Value value = call.machine().fields().readPath(owner, column.path(), entity.at());
      // A callback may still give a new entity its key.
      boolean isFilledIn =
          column.source() == MappedColumn.Source.AUDIT
              || (column.isKey() && value instanceof Value.Null);
      return new Argument(
          isFilledIn ? call.unknown(column.property().type()) : value,
          entity.at(),
          column.property().name());
    };
  }

  /** The marker for a column's value. Only driver 4's mapper names its markers. */
  public Clause marker(MappedColumn column, Argument value) {
    Optional<String> name = column.name().cql();
    return api == Api.MAPPER_4
        ? Clause.of(name.map(known -> ":" + known).orElse("?"), at)
            .binding(column.name().value(), value)
        : Clause.marker(value, at);
  }

  /** {@code column = ?} for each column. */
  public List<Clause> equalities(
      List<MappedColumn> columns, Function<MappedColumn, Argument> values) {
    return columns.stream()
        .map(each ->
            Clause.format(at, "%s = %s", each.name().in(at), marker(each, values.apply(each))))
        .toList();
  }

  /** The same for as much of the key as there are values. */
  public List<Clause> keyEquals(List<Argument> values) {
    List<MappedColumn> key = mapping.key();
    return equalities(
        key.subList(0, Math.min(key.size(), values.size())), each -> values.get(key.indexOf(each)));
  }

  /** The same for the key of an entity. */
  public List<Clause> keyOf(Argument entity) {
    return equalities(mapping.key(), valuesOf(entity));
  }

  public Statement insert(
      List<MappedColumn> columns, Function<MappedColumn, Argument> values, Options options) {
    List<Clause> markers = columns.stream().map(each -> marker(each, values.apply(each))).toList();
    return write(
        options,
        "INSERT INTO %s (%s) VALUES (%s)%s%s",
        mapping.in(at),
        Clause.list("", ", ", columns.stream().map(each -> each.name().inPlace()).toList(), at),
        Clause.list("", ", ", markers, at),
        and(" IF ", options.clauses(Part.IF_NOT_EXISTS)),
        and(" USING ", options.clauses(Part.TIMESTAMP, Part.TTL)));
  }

  public Statement update(List<Clause> assignments, List<Clause> where, Options options) {
    return write(
        options,
        "UPDATE %s%s%s%s%s",
        mapping.in(at),
        and(" USING ", options.clauses(Part.TIMESTAMP, Part.TTL)),
        Clause.list(" SET ", ", ", required(assignments), at),
        and(" WHERE ", required(where)),
        condition(options));
  }

  public Statement delete(List<Clause> columns, List<Clause> where, Options options) {
    return write(
        options,
        "DELETE%s FROM %s%s%s%s",
        Clause.list(" ", ", ", columns, at),
        mapping.in(at),
        and(" USING ", options.clauses(Part.TIMESTAMP)),
        and(" WHERE ", required(where)),
        condition(options));
  }

  /** A query. Each clause of the tail brings its own leading space. */
  public Statement select(
      List<Clause> selectors, List<Clause> where, List<Clause> tail, Options options) {
    Clause whole =
        Clause.format(
            at,
            "SELECT %s FROM %s%s%s",
            selectors.isEmpty() ? Clause.of("*", at) : Clause.list("", ", ", selectors, at),
            mapping.in(at),
            and(" WHERE ", where),
            Clause.concat(tail, at));
    return options.applyTo(whole.statement(call, api));
  }

  public Statement truncate() {
    return write(Options.NONE, "TRUNCATE %s", mapping.in(at));
  }

  /** The query builder keeps only one kind of condition. */
  private Clause condition(Options options) {
    return and(" IF ", options.clauses(Part.IF, Part.IF_EXISTS).stream().limit(1).toList());
  }

  private Clause and(String keyword, List<Clause> parts) {
    return Clause.list(keyword, " AND ", parts, at);
  }

  /** A list that is empty on one path was most likely filled by a loop, or by unread code. */
  private List<Clause> required(List<Clause> parts) {
    return parts.isEmpty() ? List.of(Clause.unknown(call, at)) : parts;
  }

  private Statement write(Options options, String pattern, Clause... parts) {
    List<Clause> all =
        List.of(Clause.format(at, pattern, parts), and(" ", options.clauses(Part.UNREAD)));
    return options.applyTo(Clause.concat(all, at).statement(call, api));
  }
}
