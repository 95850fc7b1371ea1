package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Event.ResultUse;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds what becomes of the answers to executions, reading each trace once. */
public final class Fates {
  private record Exit(int position, Event.Return event) {}

  private final IdentityHashMap<Trace, Map<List<Span>, List<Exit>>> exits = new IdentityHashMap<>();
  private final Map<Integer, Integer> positions = new HashMap<>();
  private final Map<Integer, List<ResultUse>> uses = new HashMap<>();

  /** Empty unless the code that sends the run, and takes its answer, was read. */
  public Optional<Fate> of(Run run) {
    return run.java()
        .flatMap(use ->
            use.execution()
                .filter(sent -> sent.mode() != Event.Execution.Mode.UNSEEN)
                .map(sent -> of(sent, exits.computeIfAbsent(use.trace(), this::index))));
  }

  private Fate of(Event.Execution sent, Map<List<Span>, List<Exit>> byCaller) {
    List<Span> calls = sent.context().calls();
    int position = positions.getOrDefault(sent.id(), 0);
    List<Event.Return> returns = new ArrayList<>();
    for (int depth = calls.size(); depth >= 0; depth--) {
      for (Exit exit : byCaller.getOrDefault(calls.subList(0, depth), List.of())) {
        if (exit.position() > position
            && !Guard.exclusive(sent.context().guards(), exit.event().context().guards())) {
          returns.add(exit.event());
        }
      }
    }
    return new Fate(sent, uses.getOrDefault(sent.id(), List.of()), returns);
  }

  private Map<List<Span>, List<Exit>> index(Trace trace) {
    Map<List<Span>, List<Exit>> byCaller = new HashMap<>();
    for (int i = 0; i < trace.events().size(); i++) {
      switch (trace.events().get(i)) {
        case Event.Execution sent -> positions.putIfAbsent(sent.id(), i);
        case ResultUse use ->
            uses.computeIfAbsent(use.result().execution(), _ -> new ArrayList<>()).add(use);
        case Event.Return exit ->
            byCaller
                .computeIfAbsent(exit.context().calls(), _ -> new ArrayList<>())
                .add(new Exit(i, exit));
        default -> {}
      }
    }
    return byCaller;
  }
}
