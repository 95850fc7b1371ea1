package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.DefinedTable;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.source.project.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Every definition of every table in a project, and which of them a file means by a name. */
final class Catalog {
  /** How far a definition is trusted, most first. */
  private enum Rank {
    NAMED_BY_USER,
    DDL,
    TEST_DDL,
    ENTITY
  }

  private record Entry(Candidate candidate, Rank rank) {}

  private final Project project;
  private final Map<String, List<Entry>> byName = new LinkedHashMap<>();

  Catalog(Project project) {
    this.project = project;
  }

  void add(Candidate candidate) {
    String path = candidate.path();
    if (project.isTest(path)) {
      add(candidate.partial(), Rank.TEST_DDL);
    } else {
      add(candidate, project.isNamedSchema(path) ? Rank.NAMED_BY_USER : Rank.DDL);
    }
  }

  void addEntity(Candidate candidate) {
    add(candidate, Rank.ENTITY);
  }

  private void add(Candidate candidate, Rank rank) {
    byName
        .computeIfAbsent(candidate.name().key(), _ -> new ArrayList<>())
        .add(new Entry(candidate, rank));
  }

  /** Replaces each definition that a name may mean; false if there is none. */
  boolean change(TableName name, Function<Candidate, List<Candidate>> change) {
    List<Entry> entries = byName.getOrDefault(name.key(), List.of());
    Predicate<Candidate> isMeant = candidate -> name.mayBeIn(candidate.name().keyspace());
    if (entries.stream().map(Entry::candidate).noneMatch(isMeant)) {
      return false;
    }
    byName.put(
        name.key(),
        changed(entries, each -> isMeant.test(each) ? change.apply(each) : List.of(each)));
    return true;
  }

  void changeAll(Function<Candidate, List<Candidate>> change) {
    byName.replaceAll((_, entries) -> changed(entries, change));
  }

  private static List<Entry> changed(
      List<Entry> entries, Function<Candidate, List<Candidate>> change) {
    List<Entry> changed = new ArrayList<>();
    for (Entry entry : entries) {
      change
          .apply(entry.candidate)
          .forEach(candidate -> changed.add(new Entry(candidate, entry.rank)));
    }
    return changed;
  }

  /** The most trusted and nearest definitions; none if the name leaves the keyspace in doubt. */
  List<Candidate> find(TableName name, String fromPath) {
    List<Entry> found =
        byName.getOrDefault(name.key(), List.of()).stream()
            .filter(entry -> name.mayBeIn(entry.candidate.name().keyspace()))
            .toList();
    if (found.size() > 1) {
      Rank best = found.stream().map(Entry::rank).min(Comparator.naturalOrder()).orElseThrow();
      String module = project.module(fromPath);
      found = prefer(found, entry -> entry.rank == best);
      found = prefer(found, entry -> project.module(entry.candidate.path()).equals(module));
    }
    long keyspaces =
        found.stream()
            .map(entry -> entry.candidate.name().keyspace())
            .filter(keyspace -> !Schema.isVague(keyspace))
            .distinct()
            .count();
    return keyspaces > 1 && !areAlike(found)
        ? List.of()
        : found.stream().map(entry -> seenFrom(fromPath, entry)).toList();
  }

  /** Another build may have a table of its own by the same name. */
  private Candidate seenFrom(String path, Entry entry) {
    return entry.rank == Rank.DDL && project.areInSeparateBuilds(path, entry.candidate.path())
        ? entry.candidate.partial()
        : entry.candidate;
  }

  /**
   * Whether a migration is sure to mean a definition. Its tool chooses the keyspace that either
   * leaves out, and the migrations of another part of the repository may have a table of the same
   * name in another.
   */
  boolean isMeantByMigration(Candidate candidate, TableName name, String path) {
    String keyspace = candidate.name().keyspace();
    String own = directory(path);
    String other = directory(candidate.path());
    return (!Schema.isVague(name.keyspace()) && !Schema.isVague(keyspace))
        || project.isNamedSchema(candidate.path())
        || own.startsWith(other)
        || other.startsWith(own)
        || (Schema.isVague(keyspace) && other.startsWith(directory(own)));
  }

  /** The directory above a file or a directory, with its closing slash. */
  private static String directory(String path) {
    return path.substring(0, path.lastIndexOf('/', path.length() - 2) + 1);
  }

  /** As the keyspaces of several environments or tenants are. */
  private static boolean areAlike(List<Entry> entries) {
    return entries.stream()
            .map(entry -> entry.candidate.table().withName("", ""))
            .distinct()
            .count()
        == 1;
  }

  boolean mayHold(TableName name) {
    return byName.getOrDefault(name.key(), List.of()).stream()
        .anyMatch(entry -> name.mayBeIn(entry.candidate.name().keyspace()));
  }

  /** All definitions, but entities only where no DDL defines their table. */
  List<DefinedTable> definitions() {
    return byName.values().stream()
        .flatMap(entries -> prefer(entries, entry -> entry.rank != Rank.ENTITY).stream())
        .map(entry -> entry.candidate.defined())
        .toList();
  }

  /**
   * Adds to a schema one definition for each keyspace and name: the most trusted, then the fullest.
   */
  Schema mergeInto(Schema base) {
    Comparator<Entry> bestLast =
        Comparator.comparing(Entry::rank)
            .reversed()
            .thenComparingInt(entry -> entry.candidate.table().columns().size());
    Schema merged = base;
    for (List<Entry> entries : byName.values()) {
      for (Entry entry :
          prefer(entries, each -> each.rank.compareTo(Rank.DDL) <= 0).stream()
              .sorted(bestLast)
              .toList()) {
        Candidate candidate = entry.candidate;
        merged =
            merged.with(
                candidate.table().withName(candidate.table().keyspace(), candidate.name().shown()));
      }
    }
    return merged;
  }

  private static List<Entry> prefer(List<Entry> entries, Predicate<Entry> test) {
    List<Entry> preferred = entries.stream().filter(test).toList();
    return preferred.isEmpty() ? entries : preferred;
  }
}
