package dev.cqlvet.cql.parse;

import static dev.cqlvet.cql.parse.Tokens.range;

import dev.cqlvet.cql.ast.Extension;
import dev.cqlvet.cql.ast.IfClause;
import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.Relation;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Using;
import dev.cqlvet.cql.grammar.CqlParser;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the statements that read and write rows. */
final class DataReader {
  private final TermReader terms;
  private final Notes notes;
  private final RelationReader relations;

  DataReader(TermReader terms, Notes notes) {
    this.terms = terms;
    this.notes = notes;
    this.relations = new RelationReader(terms, notes);
  }

  Statement select(CqlParser.SelectContext select) {
    Statement read =
        new Statement.Select(
            select.JSON() != null,
            select.DISTINCT() != null,
            selectors(select.selectors()),
            Names.qualified(select.qualifiedName()),
            where(select.where()),
            select.groupBy() == null ? List.of() : terms.selectors(select.groupBy().expressions()),
            select.orderBy() == null
                ? List.of()
                : Names.each(select.orderBy().ordering(), this::ordering),
            Optional.ofNullable(select.perPartition).map(terms::count),
            Optional.ofNullable(select.limit).map(terms::count),
            Optional.ofNullable(select.allowFiltering()).map(Tokens::range),
            range(select));
    if (select.BYPASS() != null) {
      notes.extension(Extension.BYPASS_CACHE, range(select.BYPASS().getSymbol()));
    }
    if (select.properties() != null) {
      notes.extension(Extension.SELECT_OPTIONS, range(select.properties()));
    }
    timeoutOnly(select.using());
    return read;
  }

  List<Statement.Selector> selectors(CqlParser.SelectorsContext selectors) {
    return Names.each(
        selectors.selector(),
        selector ->
            new Statement.Selector(
                terms.selector(selector.expression()),
                Optional.ofNullable(selector.name()).map(Names::name)));
  }

  List<Relation> where(CqlParser.@Nullable WhereContext where) {
    return relations.where(where);
  }

  Statement.Ordering ordering(CqlParser.OrderingContext ordering) {
    return new Statement.Ordering(
        Names.name(ordering.name()),
        Optional.ofNullable(ordering.expression()).map(terms::value),
        ordering.DESC() != null,
        range(ordering));
  }

  Statement truncate(CqlParser.TruncateContext truncate) {
    timeoutOnly(truncate.using());
    return new Statement.Truncate(Names.qualified(truncate.qualifiedName()), range(truncate));
  }

  Statement batch(CqlParser.BatchContext batch) {
    Statement.Batch.Kind kind =
        switch (batch.getChild(1).getText().toLowerCase(Locale.ROOT)) {
          case "unlogged" -> Statement.Batch.Kind.UNLOGGED;
          case "counter" -> Statement.Batch.Kind.COUNTER;
          default -> Statement.Batch.Kind.LOGGED;
        };
    return new Statement.Batch(
        kind,
        using(batch.using()),
        Names.each(batch.modification(), this::modification),
        range(batch));
  }

  Modification modification(CqlParser.ModificationContext rule) {
    return switch (rule) {
      case CqlParser.InsertContext insert ->
          new Modification.Insert(
              Names.qualified(insert.qualifiedName()),
              Names.names(insert.names().name()),
              terms.values(insert.expressions()),
              ifNotExists(insert.ifNotExists()),
              using(insert.using()),
              range(rule));
      case CqlParser.InsertJsonContext json ->
          new Modification.InsertJson(
              Names.qualified(json.qualifiedName()),
              json.marker() != null
                  ? terms.marker(json.marker())
                  : TermReader.token(
                      (json.STRING() != null ? json.STRING() : json.HOLE()).getSymbol()),
              json.UNSET() != null,
              ifNotExists(json.ifNotExists()),
              using(json.using()),
              range(rule));
      case CqlParser.UpdateContext update ->
          new Modification.Update(
              Names.qualified(update.qualifiedName()),
              using(update.using()),
              Names.each(update.assignment(), new AssignmentReader(terms, relations)::read),
              where(update.where()),
              relations.condition(update.condition()),
              range(rule));
      default -> delete((CqlParser.DeleteContext) rule);
    };
  }

  private Modification delete(CqlParser.DeleteContext delete) {
    Modification read =
        new Modification.Delete(
            Names.each(delete.cell(), relations::cell),
            Names.qualified(delete.qualifiedName()),
            using(delete.using()),
            where(delete.where()),
            relations.condition(delete.condition()),
            range(delete));
    if (delete.using() != null
        && delete.using().usingOption().stream()
                .filter(option -> option.TIMESTAMP() != null)
                .count()
            > 1) {
      throw new Fault(range(delete.using()), "a DELETE takes one timestamp", "remove the other");
    }
    Optional<Using.Option> ttl = read.using().flatMap(Using::ttl);
    if (ttl.isPresent()) {
      throw new Fault(
          ttl.get().range(),
          "a DELETE takes no TTL",
          "remove it; to make data expire, write it again USING TTL");
    }
    return read;
  }

  private static Optional<IfClause> ifNotExists(CqlParser.@Nullable IfNotExistsContext clause) {
    return clause == null ? Optional.empty() : Optional.of(new IfClause.NotExists(range(clause)));
  }

  private void timeoutOnly(CqlParser.@Nullable UsingContext rule) {
    Optional<Using> using =
        using(rule).filter(read -> read.ttl().isPresent() || read.timestamp().isPresent());
    if (using.isPresent()) {
      throw new Fault(
          using.get().range(),
          "only a write takes a TTL or a timestamp",
          "remove the USING clause");
    }
  }

  /** Of an option that is given twice the last counts, as on the server. */
  private Optional<Using> using(CqlParser.@Nullable UsingContext using) {
    if (using == null) {
      return Optional.empty();
    }
    Optional<Using.Option> ttl = Optional.empty();
    Optional<Using.Option> timestamp = Optional.empty();
    for (CqlParser.UsingOptionContext option : using.usingOption()) {
      switch (option.getStart().getType()) {
        case CqlParser.TTL ->
            ttl = Optional.of(new Using.Option(terms.count(option.count()), range(option)));
        case CqlParser.TIMESTAMP ->
            timestamp = Optional.of(new Using.Option(terms.count(option.count()), range(option)));
        default ->
            notes.extension(
                Extension.TIMEOUT,
                range(option.getStart()).through(terms.value(option.expression()).range()));
      }
    }
    return Optional.of(new Using(ttl, timestamp, range(using)));
  }
}
