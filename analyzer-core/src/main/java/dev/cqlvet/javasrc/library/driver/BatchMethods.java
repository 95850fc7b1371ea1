package dev.cqlvet.javasrc.library.driver;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Iteration;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.javasrc.value.Sendable;
import dev.cqlvet.javasrc.value.Spelling;
import java.util.ArrayList;
import java.util.List;

/** Batch statements and their builders. */
public record BatchMethods(Driver driver) {
  /** Rules compare members in pairs, and a server refuses a batch long before it has this many. */
  private static final int MAX_MEMBERS = 200;

  void declare(Library library, Library.Family options) {
    library
        .family()
        .extending(options)
        .in(driver.packageName(), "BatchStatement BatchStatementBuilder")
        .on("new newInstance", call -> create(call, call.self().type().simpleName()))
        .on("builder", call -> create(call, "BatchStatementBuilder"))
        .on("add addAll addStatement addStatements", this::add)
        .on("clear clearStatements", call -> driver.change(call, emptied(driver.receiver(call))))
        .on("setBatchType", call -> driver.change(call, driver.receiver(call).as(formOf(call))))
        .on("size getStatementsCount", call -> call.unknown(JavaType.INT));
  }

  private Value create(Invocation call, String type) {
    Statement batch =
        call.argument(0) instanceof Sendable template
            ? template.statement()
            : Statement.of(driver.api(), formOf(call), new Text(List.of(), call.at()));
    return driver.create(call, type, with(batch, call, 1));
  }

  /** The kind of batch that a call's first argument names. */
  public static Statement.Form formOf(Invocation call) {
    String name = call.argument(0) instanceof Value.Named type ? type.name() : "";
    return switch (call.count() == 0 ? "LOGGED" : name) {
      case "LOGGED" -> Statement.Form.LOGGED_BATCH;
      case "UNLOGGED" -> Statement.Form.UNLOGGED_BATCH;
      case "COUNTER" -> Statement.Form.COUNTER_BATCH;
      default -> Statement.Form.BATCH;
    };
  }

  private static Statement emptied(Statement batch) {
    return batch.withParts(batch.bindings(), batch.settings(), List.of());
  }

  /** A batch that comes from outside the trace is sent there. */
  private Value add(Invocation call) {
    if (!(call.receiver() instanceof Sendable)) {
      call.arguments().forEach(it -> call.machine().escapes().handOn(it.value(), call.own()));
    }
    return driver.change(call, with(driver.receiver(call), call, 0));
  }

  /** A batch with the arguments from an index on, each a statement or a collection of them. */
  public static Statement with(Statement batch, Invocation call, int from) {
    Iteration iteration = call.machine().iteration();
    List<Statement.Member> members = new ArrayList<>(batch.members());
    for (int i = from; i < call.count(); i++) {
      Argument given = call.given(i);
      Items items =
          iteration.isCollection(call.argument(i))
              ? iteration.itemsOf(given.value(), given.at())
              : Items.of(JavaType.UNKNOWN, List.of(given.value()));
      for (Items.Item item : items.items()) {
        addMembers(members, batch.api(), call, new Argument(item.value(), given.at()), item.when());
      }
    }
    List<Statement.Member> kept = members.subList(0, Math.min(members.size(), MAX_MEMBERS));
    Statement longer = batch.withParts(batch.bindings(), batch.settings(), List.copyOf(kept));
    return kept.size() < members.size() ? longer.with(Statement.Gap.MEMBERS) : longer;
  }

  /** A batch that is added to another gives it its members. */
  private static void addMembers(
      List<Statement.Member> members, Api api, Invocation call, Argument given, When when) {
    for (Spelling.Form each : Requests.alternatives(call, given, api)) {
      When chosen = when.and(new When(each.guards(), List.of()));
      if (each.statement().form().isBatch()) {
        each.statement().members().forEach(it -> members.add(it.only(chosen.and(it.when()))));
      } else {
        members.add(new Statement.Member(each.statement(), call.own(), chosen));
      }
    }
  }
}
