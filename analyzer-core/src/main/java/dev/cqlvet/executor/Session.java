package dev.cqlvet.executor;

import dev.cqlvet.executor.function.Clock;
import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.result.Step;
import dev.cqlvet.executor.result.StoredRow;
import dev.cqlvet.executor.script.Directive;
import dev.cqlvet.executor.script.DirectiveSyntax;
import dev.cqlvet.executor.script.Request;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.TableOptions;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Validator;
import dev.cqlvet.semantics.Verdict;
import java.time.Duration;
import java.util.Collection;
import java.util.List;

/** One run of a script: takes each request through the validator to the cluster. */
final class Session {
  private final Validator validator = new Validator(Dialect.CASSANDRA_5);
  private final Clock clock = new Clock(Executor.START);
  private final Cluster cluster = new Cluster(clock);

  /** A script that names no keyspace runs in one of its own. */
  private Scope scope =
      Scope.of(Schema.EMPTY.with(Keyspace.created(Keyspace.UNNAMED, TableOptions.NONE)));

  private final Shell shell = new Shell(cluster::doubtAll);

  Step run(Request request) {
    for (Directive directive : request.directives()) {
      switch (directive) {
        case Directive.Advance(Duration time) -> clock.advance(time);
        case Directive.ReplicaLag(Duration time) -> cluster.lagBy(time);
        case Directive.Timestamp _,
            Directive.ClockBehind _,
            Directive.PageSize _,
            Directive.Level _ -> {}
      }
    }
    clock.nextStatement();
    return new Step(
        request.line(), request.text(), request.directives(), clock.elapsed(), outcome(request));
  }

  List<StoredRow> storedRows() {
    return cluster.inspect();
  }

  private Outcome outcome(Request request) {
    try {
      return switch (request.kind()) {
        case STATEMENT -> statement(request);
        case SHELL_COMMAND -> shell.run(request.text());
        case BAD_DIRECTIVE ->
            new Outcome.Rejected(
                "the script stops here, since `"
                    + request.text()
                    + "` is not like any of "
                    + DirectiveSyntax.EXAMPLES);
      };
    } catch (Refusal refusal) {
      return refusal.outcome();
    }
  }

  /** A script that creates its keyspaces has no others, so that a mistyped name is rejected. */
  private static Scope withoutUnusedDefault(Scope scope) {
    Collection<Keyspace> all = scope.schema().keyspaces();
    boolean unused =
        all.size() == 2
            && all.stream().allMatch(Keyspace::isComplete)
            && scope
                .schema()
                .keyspace(Keyspace.UNNAMED)
                .filter(own ->
                    own.tables().isEmpty() && own.types().isEmpty() && own.routines().isEmpty())
                .isPresent();
    return unused
        ? new Scope(Schema.EMPTY.with(List.copyOf(all).getLast()), scope.keyspace())
        : scope;
  }

  private Outcome statement(Request request) {
    return switch (validator.check(request.text(), scope)) {
      case Verdict.Rejected rejected -> new Outcome.Rejected(rejected.message());
      case Verdict.Unread unread -> {
        cluster.doubtAll("line " + request.line() + ", which could not be read");
        yield new Outcome.NotModelled(unread.reason());
      }
      case Verdict.Accepted accepted when !accepted.parameters().isEmpty() ->
          new Outcome.Rejected(
              "a script cannot bind a value to a marker: write the value in its place");

      case Verdict.Accepted accepted -> {
        scope = withoutUnusedDefault(scope.after(accepted));
        yield cluster.execute(accepted.statement(), Delivery.of(request, clock, shell));
      }
    };
  }
}
