package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Runs;
import dev.cqlvet.analysis.model.SchemaHistory;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.model.Written.Reading;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The distinct statements in the Java reader's events, and the events of each. */
final class JavaStatements {
  private record Identity(Span origin, String text) {}

  private record Mention(Source source, Statement statement, Optional<Statement.Member> member) {}

  private record Occasion(Trace trace, Event event, Statement whole, List<Mention> mentions) {}

  private final Checker checker;
  private final Map<Identity, Source> sources = new LinkedHashMap<>();
  private final List<Occasion> occasions = new ArrayList<>();
  private final Set<Span> sent = new HashSet<>();
  private final Set<Span> mapped = new HashSet<>();
  private final Set<Span> preparedOrSent = new HashSet<>();
  private final IdentityHashMap<Source, Boolean> isCertain = new IdentityHashMap<>();
  private final IdentityHashMap<Source, Written> typed = new IdentityHashMap<>();

  JavaStatements(List<Trace> traces, Checker checker) {
    this.checker = checker;
    forEachStatement(traces, (_, event, statement) -> noteOrigins(event, statement));
    forEachStatement(
        traces,
        (trace, event, statement) -> {
          // What is built in steps counts in the form in which it reaches the driver.
          if (!(event instanceof Event.Declaration
              && preparedOrSent.contains(originOf(statement)))) {
            List<Mention> mentions = new ArrayList<>();
            mention(statement, Optional.empty(), mentions);
            occasions.add(new Occasion(trace, event, statement, mentions));
          }
        });
  }

  private interface Visitor {
    void visit(Trace trace, Event event, Statement statement);
  }

  private static void forEachStatement(List<Trace> traces, Visitor visitor) {
    for (Trace trace : traces) {
      for (Event event : trace.events()) {
        switch (event) {
          case Event.Declaration it -> visitor.visit(trace, event, it.statement());
          case Event.Preparation it -> visitor.visit(trace, event, it.statement());
          case Event.Execution it -> visitor.visit(trace, event, it.statement());
          case Event.ResultUse _, Event.RowRead _, Event.Discard _, Event.Return _ -> {}
        }
      }
    }
  }

  private void noteOrigins(Event event, Statement statement) {
    if (!(event instanceof Event.Declaration)) {
      preparedOrSent.add(originOf(statement));
    }
    if (event instanceof Event.Execution) {
      sent.add(originOf(statement));
    }
    if (statement.api() != Api.DRIVER_3 && statement.api() != Api.DRIVER_4) {
      mapped.add(originOf(statement));
    }
    statement.members().forEach(member -> noteOrigins(event, member.statement()));
  }

  private void mention(
      Statement statement, Optional<Statement.Member> member, List<Mention> mentions) {
    if (statement.form().isBatch()) {
      statement.members().forEach(each -> mention(each.statement(), Optional.of(each), mentions));
      return;
    }
    Source source =
        sources.computeIfAbsent(
            new Identity(originOf(statement), statement.text().characters()),
            _ -> parse(statement));
    if (source != null) {
      isCertain.merge(
          source, !statement.gaps().contains(Statement.Gap.VARIANT), Boolean::logicalOr);
      mentions.add(new Mention(source, statement, member));
    }
  }

  private @Nullable Source parse(Statement statement) {
    return checker
        .faults()
        .attempt(
            originOf(statement).file().path(),
            "parsing a statement",
            () -> Cql.parse(statement.text().characters()))
        .map(parsed ->
            new Source(statement.text().mapped(), originOf(statement), Written.Home.JAVA, parsed))
        .orElse(null);
  }

  /** A project's class that only holds texts makes each in one place, which then tells nothing. */
  private static Span originOf(Statement statement) {
    Span origin = statement.origin();
    if (!origin.file().text().startsWith("new ", origin.start())) {
      return origin;
    }
    List<Span> pieces =
        statement.text().segments().stream()
            .flatMap(each ->
                each instanceof Text.Known known ? Stream.of(known.piece().span()) : Stream.empty())
            .toList();
    return !pieces.isEmpty()
            && pieces.stream().noneMatch(piece -> piece.file().equals(origin.file()))
        ? pieces.getFirst()
        : origin;
  }

  /** In order of place. */
  List<Source> sources() {
    return sources.values().stream().sorted(Comparator.comparing(Source::origin)).toList();
  }

  /**
   * Types each statement. A variant that may never occur is refused only if all its siblings are.
   */
  List<Written> type(Typing typing) {
    List<Written> all =
        sources().stream().map(source -> typing.type(source, Optional.empty())).toList();
    Map<Span, Boolean> allRefused = new HashMap<>();
    all.forEach(each ->
        allRefused.merge(
            startOf(each), each.verdict().obstacle().isPresent(), Boolean::logicalAnd));
    List<Written> judged =
        all.stream()
            .map(each -> excuse(each, allRefused).map(why -> excused(each, why)).orElse(each))
            .toList();
    judged.forEach(each -> typed.put(each.source(), each));
    return judged;
  }

  /** Variants start at one place, though one may have cut its first piece short. */
  private static Span startOf(Written statement) {
    Span origin = statement.origin();
    return origin.file().span(origin.start(), origin.start());
  }

  /** Why a refusal may be the reader's doing rather than the author's. */
  private Optional<Verdict.Unread> excuse(Written statement, Map<Span, Boolean> allRefused) {
    return statement
        .verdict()
        .obstacle()
        .flatMap(why -> {
          if (!isCertain.getOrDefault(statement.source(), true)
              && !allRefused.getOrDefault(startOf(statement), true)) {
            return Optional.of(
                new Verdict.Unread("this combination of its pieces may never occur", why.range()));
          }
          if (statement.text().text().isBlank()) {
            return Optional.of(
                new Verdict.Unread("nothing was seen to be added to its text", why.range()));
          }
          boolean isLibrarys =
              why.kind() == Verdict.Kind.SYNTAX
                  && mapped.contains(statement.origin())
                  && statement.text().pieceAt(why.range().start()) instanceof MappedText.Generated;
          return isLibrarys
              ? Optional.of(new Verdict.Unread("its entity could not be read in full", why.range()))
              : Optional.empty();
        });
  }

  private Written excused(Written statement, Verdict.Unread why) {
    return checker.written(statement.source(), List.of(new Reading(statement.scope(), why)));
  }

  /** Each execution is a run; so is a preparation or declaration of what is never seen to run. */
  void addTo(Runs runs) {
    for (Occasion occasion : occasions) {
      List<JavaUse> uses = new ArrayList<>();
      for (Mention each : occasion.mentions) {
        Written written = Objects.requireNonNull(typed.get(each.source));
        uses.add(new JavaUse(written, each.statement, occasion.event, occasion.trace, each.member));
      }
      uses.forEach(runs::note);
      if (occasion.event instanceof Event.Execution || !sent.contains(originOf(occasion.whole))) {
        runs.add(occasion.event, occasion.whole, uses);
      }
    }
  }

  /** The DDL that each method runs in order. */
  List<SchemaHistory> histories() {
    IdentityHashMap<Trace, List<Occasion>> byTrace = new IdentityHashMap<>();
    List<List<Occasion>> methods = new ArrayList<>();
    for (Occasion occasion : occasions) {
      if (occasion.event instanceof Event.Execution
          && occasion.mentions.size() == 1
          && Replay.changesScope(occasion.mentions.getFirst().source)) {
        List<Occasion> ddl = byTrace.computeIfAbsent(occasion.trace, _ -> new ArrayList<>());
        if (ddl.isEmpty()) {
          methods.add(ddl);
        }
        ddl.add(occasion);
      }
    }
    return methods.stream().filter(ddl -> ddl.size() > 1).flatMap(this::histories).toList();
  }

  /** Of alternatives on exclusive branches only the first counts, but a DROP on any branch does. */
  private Stream<SchemaHistory> histories(List<Occasion> ddl) {
    Replays replays = new Replays(checker);
    List<Guard> taken = new ArrayList<>();
    for (Occasion occasion : ddl) {
      Source source = occasion.mentions.getFirst().source;
      Replay replay = replays.next(source);
      List<Guard> guards = occasion.event.context().guards();
      if (source.syntax().orElseThrow() instanceof Definition.Drop) {
        replay.apply(source);
      } else if (!Guard.exclusive(taken, guards)
          && TableName.in(source, Keyspace.UNNAMED).stream().noneMatch(TableName::hasHole)) {
        taken.addAll(guards);
        replay.apply(source);
      }
    }
    return replays.all().stream().map(Replay::history);
  }
}
