package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.SchemaHistory;
import dev.cqlvet.analysis.model.Written.Reading;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.project.Project;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Runs all of a project's DDL into a {@link Catalog}. Each script or migration sequence runs on its
 * own, since several may define one table; Java's statements each stand alone.
 */
final class SchemaAssembly {
  private final Checker checker;
  private final Project project;

  private final Catalog catalog;
  private final Reshapings reshapings;
  private final Amendments amendments;
  private final UnseenIndexes unseenIndexes = new UnseenIndexes();
  private final Excuses excuses = new Excuses();
  private final List<SchemaHistory> histories = new ArrayList<>();
  private final MergedKeyspaces keyspaces = new MergedKeyspaces();
  private final IdentityHashMap<Source, Reading> readings = new IdentityHashMap<>();
  private final IdentityHashMap<Source, Scope> scopes = new IdentityHashMap<>();

  SchemaAssembly(
      List<Sequence> scripts,
      List<Source> java,
      List<Entity> entities,
      Checker checker,
      Project project) {
    this.checker = checker;
    this.project = project;
    this.reshapings = new Reshapings(scripts);
    this.catalog = new Catalog(project);
    this.amendments = new Amendments(checker, project);
    List<Source> definitions = new ArrayList<>();
    for (int number = 0; number < scripts.size(); number++) {
      if (scripts.get(number).direction() == Sequence.Direction.FORWARD) {
        definitions.addAll(noteCreations(scripts.get(number).statements(), Optional.of(number)));
      }
    }
    definitions.addAll(noteCreations(java, Optional.empty()));
    for (int number = 0; number < scripts.size(); number++) {
      switch (scripts.get(number).direction()) {
        case FORWARD -> run(scripts.get(number), number);
        case BACKWARD -> runBackward(scripts.get(number));
      }
    }
    java.forEach(source -> runAlone(source, Keyspace.UNNAMED));
    amendments.applyTo(catalog);
    ForeignViews views = new ForeignViews(checker, catalog);
    definitions.forEach(source -> views.complete(source, scopeOf(source).keyspace()));
    UserTypes types = new UserTypes(definitions, checker);
    catalog.changeAll(candidate -> List.of(candidate.with(types.complete(candidate.table()))));
    entities.stream().map(new EntityTables(checker.validator())::of).forEach(catalog::addEntity);
    entities.forEach(unseenIndexes::note);
  }

  Catalog catalog() {
    return catalog;
  }

  List<SchemaHistory> histories() {
    return histories;
  }

  UnseenIndexes unseenIndexes() {
    return unseenIndexes;
  }

  Excuses excuses() {
    return excuses;
  }

  Reshapings reshapings() {
    return reshapings;
  }

  /** The verdict on a statement, if it is DDL or USE. */
  Optional<Reading> readingOf(Source source) {
    return Optional.ofNullable(readings.get(source));
  }

  /** What the DDL above a statement has made. */
  Scope scopeOf(Source source) {
    return scopes.getOrDefault(source, Scope.of(Schema.UNKNOWN));
  }

  /** One schema of all keyspaces, types, functions and tables, with one definition of each. */
  Schema merged() {
    return catalog.mergeInto(keyspaces.schema());
  }

  private List<Source> noteCreations(List<Source> sources, Optional<Integer> sequence) {
    List<Source> definitions = sources.stream().filter(Replay::changesScope).toList();
    sources.forEach(unseenIndexes::note);
    excuses.noteCreations(definitions, sequence);
    definitions.stream()
        .filter(source -> !project.isTest(source.origin().file().path()))
        .forEach(source -> reshapings.note(source, sequence));
    return definitions;
  }

  /** What takes a migration back is checked only against itself, and leaves no trace. */
  private void runBackward(Sequence sequence) {
    Replays replays = new Replays(checker);
    for (Source source : sequence.statements()) {
      Replay replay = replays.next(source);
      scopes.put(source, replay.scope());
      if (Replay.changesScope(source)) {
        readings.put(source, replay.apply(source));
        replay.open();
      }
    }
  }

  private void run(Sequence sequence, int number) {
    Replays replays = new Replays(checker);
    Setbacks setbacks = Setbacks.NONE;
    Set<String> branching = new HashSet<>();
    for (Source source : sequence.statements()) {
      Replay replay = replays.next(source);
      scopes.put(source, replay.scope());
      excuses.noteAbove(source, setbacks);
      if (source.parsed() instanceof Parsed.Broken broken) {
        setbacks = passOver(source, broken, replay, setbacks);
        // A template's tags look like this.
        if (source.text().text().startsWith(String.valueOf(MappedText.HOLE))) {
          branching.add(source.origin().file().path());
        }
      } else if ((branching.contains(source.origin().file().path())
              || reshapings.mayBeDroppedMeanwhile(source, number))
          && replay.isUndoneBy(source)) {
        // Either state may be the real one, so both are kept.
        runAlone(source, replay.scope().keyspace());
        replay.doubt(TableName.in(source, replay.scope().keyspace()));
      } else if (Replay.changesScope(source)) {
        setbacks = apply(source, replay, Optional.of(number), setbacks);
        if (sequence.includesOthers()) {
          replay.open();
        }
      }
    }
    excuses.noteEnd(number, setbacks);
    for (Replay replay : replays.all()) {
      finish(replay, Optional.of(number), sequence.statements().getFirst());
      histories.add(replay.history());
    }
  }

  /** What a statement that cannot be read would have created or changed is no ground for errors. */
  private Setbacks passOver(Source unread, Parsed.Broken why, Replay replay, Setbacks before) {
    Optional<TableName> changed = Amendments.targetOfUnread(unread);
    changed.ifPresent(table -> amendments.add(unread, table));
    if (why.cause() == Parsed.Cause.SYNTAX) {
      return before.afterRefused(unread);
    }
    replay.doubt(changed.stream().toList());
    return before;
  }

  private Setbacks apply(
      Source source, Replay replay, Optional<Integer> sequence, Setbacks before) {
    List<TableName> tables = TableName.in(source, replay.scope().keyspace());
    if (tables.stream().anyMatch(TableName::hasHole)) {
      runAlone(source, replay.scope().keyspace());
      replay.open();
      return before;
    }
    tables.stream()
        .filter(table -> !table.isCreatedIn(replay.scope()))
        .forEach(table -> amendments.add(source, table));
    readings.put(source, replay.apply(source));
    if (!(readings.get(source).verdict() instanceof Verdict.Rejected why)) {
      return before.afterAccepted(source);
    }
    if (Leftovers.mayBeDroppedBy(source, why, replay.history())) {
      readings.put(source, replay.excuse(source));
      return before.afterAccepted(source);
    }
    if (replay.makeWayFor(source, reshapings.dropsBefore(source, sequence))) {
      readings.put(source, replay.apply(source));
      return before.afterAccepted(source);
    }
    if (excuses.followsSetback(source, why, sequence)
        || reshapings.mayBeMendedMeanwhile(source, why, sequence)) {
      readings.put(source, replay.excuse(source));
    } else if (excuses.isCreatedElsewhere(source, why, sequence)) {
      replay.open();
      readings.put(source, replay.apply(source));
      return before;
    }
    return why.kind() == Verdict.Kind.ALREADY_EXISTS ? before : before.afterRefused(source);
  }

  private void runAlone(Source source, String keyspace) {
    if (source.parsed() instanceof Parsed.Broken) {
      Amendments.targetOfUnread(source).ifPresent(table -> amendments.add(source, table));
    } else if (Replay.changesScope(source)) {
      Replay replay = new Replay(checker, keyspace);
      TableName.in(source, keyspace).forEach(table -> amendments.add(source, table));
      readings.put(source, replay.apply(source));
      finish(replay, Optional.empty(), source);
    }
  }

  private void finish(Replay replay, Optional<Integer> sequence, Source first) {
    replay.tables(sequence).forEach(catalog::add);
    if (!project.isTest(first.origin().file().path())) {
      replay.scope().schema().keyspaces().forEach(keyspaces::add);
    }
  }
}
