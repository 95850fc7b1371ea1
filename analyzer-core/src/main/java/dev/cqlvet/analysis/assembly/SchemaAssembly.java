package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.SchemaHistory;
import dev.cqlvet.analysis.model.Written.Reading;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.project.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Runs all of a project's DDL into a {@link Catalog}. Each script or migration sequence runs on its
 * own, since several may define one table; Java's statements each stand alone.
 */
final class SchemaAssembly {
  private static final int NO_SEQUENCE = -1;

  private final Checker checker;
  private final Project project;
  private final Catalog catalog;
  private final Amendments amendments;
  private final Set<List<String>> entityIndexes = new HashSet<>();
  private final Setbacks setbacks = new Setbacks();
  private final List<SchemaHistory> histories = new ArrayList<>();
  private final List<Schema> results = new ArrayList<>();
  private final IdentityHashMap<Source, Reading> readings = new IdentityHashMap<>();
  private final IdentityHashMap<Source, Scope> scopes = new IdentityHashMap<>();
  private final Map<String, Set<Integer>> creators = new HashMap<>();

  SchemaAssembly(
      List<Scripts.Sequence> scripts,
      List<Source> java,
      List<Entity> entities,
      Checker checker,
      Project project) {
    this.checker = checker;
    this.project = project;
    this.catalog = new Catalog(project);
    this.amendments = new Amendments(checker, project);
    List<Source> definitions = new ArrayList<>();
    for (int number = 0; number < scripts.size(); number++) {
      definitions.addAll(noteCreations(scripts.get(number).statements(), number));
    }
    definitions.addAll(noteCreations(java, NO_SEQUENCE));
    for (int number = 0; number < scripts.size(); number++) {
      run(scripts.get(number), number);
    }
    java.forEach(source -> runAlone(source, Keyspace.UNNAMED));
    amendments.applyTo(catalog);
    UserTypes types = new UserTypes(definitions, checker);
    catalog.changeAll(candidate -> List.of(candidate.with(types.complete(candidate.table()))));
    entities.stream().map(new EntityTables(checker.validator())::of).forEach(catalog::addEntity);
    entities.forEach(entity -> entityIndexes.addAll(EntityTables.indexes(entity)));
  }

  Catalog catalog() {
    return catalog;
  }

  List<SchemaHistory> histories() {
    return histories;
  }

  boolean isIndexedByEntity(TableName table, String column) {
    return entityIndexes.contains(List.of(table.stored(), column));
  }

  Setbacks setbacks() {
    return setbacks;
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
    Schema merged = Schema.UNKNOWN;
    for (Schema result : results) {
      for (Keyspace found : result.keyspaces()) {
        merged =
            merged.with(
                merge(merged.keyspace(found.name()).orElse(Keyspace.assumed(found.name())), found));
      }
    }
    return catalog.mergeInto(merged);
  }

  private static Keyspace merge(Keyspace known, Keyspace found) {
    Keyspace merged = found.options().maps().isEmpty() ? known : known.withOptions(found.options());
    for (CqlType.UserType type : found.types()) {
      merged = merged.with(type);
    }
    return found.routines().isEmpty() ? merged : merged.withRoutines(found.routines());
  }

  private List<Source> noteCreations(List<Source> sources, int sequence) {
    List<Source> definitions = sources.stream().filter(Replay::changesScope).toList();
    for (Source source : definitions) {
      created(source)
          .ifPresent(name ->
              creators.computeIfAbsent(name.name().value(), _ -> new HashSet<>()).add(sequence));
    }
    return definitions;
  }

  private static Optional<QualifiedName> created(Source source) {
    return switch (source.syntax().orElseThrow()) {
      case Definition.CreateTable table -> Optional.of(table.name());
      case Definition.CreateType type -> Optional.of(type.name());
      case Definition.CreateFunction function -> Optional.of(function.name());
      default -> Optional.empty();
    };
  }

  private void run(Scripts.Sequence sequence, int number) {
    Replays replays = new Replays(checker);
    for (Source source : sequence.statements()) {
      Replay replay = replays.next(source);
      List<TableName> tables =
          Replay.changesScope(source) ? TableName.in(source, replay.scope().keyspace()) : List.of();
      scopes.put(source, replay.scope());
      if (source.parsed() instanceof Parsed.Broken broken) {
        passOver(source, broken, replay);
      } else if (tables.stream().anyMatch(TableName::hasHole)) {
        runAlone(source, replay.scope().keyspace());
        replay.open();
      } else if (Replay.changesScope(source)) {
        tables.stream()
            .filter(table -> !replay.holds(table))
            .forEach(table -> amendments.add(source, table));
        readings.put(source, apply(source, replay, number));
        if (sequence.includesOthers()) {
          replay.open();
        }
      }
    }
    for (Replay replay : replays.all()) {
      finish(replay, Optional.of(number), sequence.statements().getFirst());
      histories.add(replay.history());
    }
  }

  /** What a statement that cannot be read would have created or changed is no ground for errors. */
  private void passOver(Source unread, Parsed.Broken why, Replay replay) {
    Optional<TableName> changed = Amendments.targetOfUnread(unread);
    changed.ifPresent(table -> amendments.add(unread, table));
    if (why.cause() == Parsed.Cause.SYNTAX) {
      setbacks.note(unread);
    } else {
      replay.doubt(changed.stream().toList());
    }
  }

  private Reading apply(Source source, Replay replay, int sequence) {
    Reading reading = replay.apply(source);
    if (!(reading.verdict() instanceof Verdict.Rejected rejected)) {
      created(source).ifPresent(name -> setbacks.settle(name.name().value()));
      return reading;
    }
    if (setbacks.explains(source, rejected)) {
      setbacks.note(source);
      return replay.excuse(source);
    }
    if (isCreatedElsewhere(source, rejected, sequence)) {
      replay.open();
      return replay.apply(source);
    }
    if (rejected.kind() != Verdict.Kind.ALREADY_EXISTS) {
      setbacks.note(source);
    }
    return reading;
  }

  private boolean isCreatedElsewhere(Source source, Verdict.Rejected rejected, int sequence) {
    return rejected.kind() == Verdict.Kind.UNKNOWN_NAME
        && creators.getOrDefault(Setbacks.missingName(source, rejected), Set.of()).stream()
            .anyMatch(creator -> creator != sequence);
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
      results.add(replay.scope().schema());
    }
  }
}
