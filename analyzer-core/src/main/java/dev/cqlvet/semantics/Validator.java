package dev.cqlvet.semantics;

import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.ast.AccessControl;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.semantics.data.BatchCheck;
import dev.cqlvet.semantics.data.SelectCheck;
import dev.cqlvet.semantics.data.WriteCheck;
import dev.cqlvet.semantics.definition.AccessCheck;
import dev.cqlvet.semantics.definition.Definitions;
import dev.cqlvet.semantics.definition.DescribeCheck;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.TypedStatement;

/** Checks statements against a schema, as the server would. Safe for use by many threads. */
public record Validator(Dialect dialect) {
  public Verdict check(String cql, Scope scope) {
    return check(Cql.parse(cql), scope);
  }

  public Verdict check(Parsed parsed, Scope scope) {
    return switch (parsed) {
      case Parsed.Valid valid -> check(valid, scope, Context.Partial.TRUSTED);
      case Parsed.Broken broken ->
          broken.cause() == Parsed.Cause.SYNTAX
              ? new Verdict.Rejected(
                  Verdict.Kind.SYNTAX, broken.message(), broken.help(), broken.range())
              : new Verdict.Unread(broken.message(), broken.range());
    };
  }

  private Verdict check(Parsed.Valid parsed, Scope scope, Context.Partial partial) {
    Context context = new Context(dialect, scope, parsed.markers(), partial);
    try {
      for (Parsed.ExtensionUse use : parsed.extensions()) {
        requireSupport(use);
      }
      TypedStatement typed = type(parsed.statement(), context);
      return new Verdict.Accepted(typed, context.parameters());
    } catch (Refusal refusal) {
      // What is known of a table only in part may be wrong, so it grounds no error.
      return partial == Context.Partial.TRUSTED && context.metPartialTable()
          ? check(parsed, scope, Context.Partial.IGNORED)
          : refusal.verdict();
    }
  }

  private void requireSupport(Parsed.ExtensionUse use) {
    Dialect owner =
        switch (use.extension()) {
          case TRANSACTION,
              BETWEEN,
              CONSTRAINT,
              TABLE_LIKE,
              COMMENT,
              SECURITY_LABEL,
              GENERATED_PASSWORD,
              LIST_SUPERUSERS,
              SELECT_OPTIONS ->
              Dialect.CASSANDRA_6;
          case TIMEOUT, BYPASS_CACHE, PRUNE_VIEW, SERVICE_LEVEL, ROW_TTL, LOCAL_INDEX ->
              Dialect.SCYLLA;
          case SEARCH_INDEX, ENTERPRISE_ACCESS, GRAPH_LABEL, ANALYZED_MATCH, RANKED_MATCH ->
              Dialect.CASSANDRA;
          case NEGATED_RELATION -> dialect == Dialect.SCYLLA ? dialect : Dialect.CASSANDRA_6;
        };
    if (owner != dialect) {
      String server =
          switch (owner) {
            case CASSANDRA -> "DataStax Enterprise";
            case CASSANDRA_5 -> "Cassandra 5.0";
            case CASSANDRA_6 -> "Cassandra 6.0";
            case SCYLLA -> "ScyllaDB";
          };
      throw new Refusal(
          Verdict.Kind.SYNTAX,
          use.range(),
          use.extension().description() + " needs " + server,
          "do without it or, if that is your server, set the dialect to `" + owner.id() + "`");
    }
  }

  private static TypedStatement type(Statement statement, Context context) {
    return switch (statement) {
      case Statement.Select select -> new SelectCheck(context, select).check();
      case Modification write -> new WriteCheck(context, write).check();
      case Statement.Batch batch -> new BatchCheck(context, batch).check();
      case Statement.Truncate truncate -> WriteCheck.truncate(context, truncate);
      case Definition definition -> Definitions.apply(context, definition);
      case Statement.Use use ->
          new TypedStatement.Use(context.catalog().requireKeyspace(use.keyspace()).name(), use);
      case AccessControl access -> new AccessCheck(context).check(access);
      case Statement.Describe describe -> new DescribeCheck(context.catalog()).check(describe);
      case Statement.Foreign _ -> new TypedStatement.Other(statement);
    };
  }
}
