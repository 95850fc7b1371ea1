package dev.cqlvet.javasrc.project;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.ProjectFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All Java files of the project, and the way from a qualified name to its class. */
public final class Codebase {
  private static final int FILES_PER_TASK = 64;

  private final List<Unit> units = new ArrayList<>();
  private final Map<String, List<Unit>> byFileName = new HashMap<>();
  private final Map<String, List<Unit>> declaring = new ConcurrentHashMap<>();
  private final Map<String, List<Unit>> naming = new HashMap<>();
  private final Map<String, List<Unit>> holding = new HashMap<>();
  private final Map<Integer, List<Unit>> heirs = new HashMap<>();

  /** By the key of a type that they may declare beside the one that they are named for. */
  private final Map<Integer, List<Unit>> hosts = new HashMap<>();

  private final Predicate<String> libraryTypes;
  private final Set<Problem> problems =
      new ConcurrentSkipListSet<>(
          Comparator.comparing(Problem::path).thenComparing(Problem::message));

  /**
   * Scans the bytes of every file.
   *
   * @param files in a stable order
   * @param libraryTypes tells the qualified names that a wildcard import may stand for
   * @param threads that do the scanning
   */
  public Codebase(
      List<? extends ProjectFile> files, Predicate<String> libraryTypes, Executor threads) {
    this.libraryTypes = libraryTypes;
    List<CompletableFuture<List<Unit>>> tasks = new ArrayList<>();
    for (int from = 0; from < files.size(); from += FILES_PER_TASK) {
      List<? extends ProjectFile> share =
          files.subList(from, Math.min(files.size(), from + FILES_PER_TASK));
      tasks.add(CompletableFuture.supplyAsync(() -> scan(share), threads));
    }
    for (CompletableFuture<List<Unit>> task : tasks) {
      for (Unit unit : task.join()) {
        add(unit);
      }
    }
  }

  private void add(Unit unit) {
    String path = unit.path();
    String name = path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
    units.add(unit);
    byFileName.computeIfAbsent(name, _ -> new ArrayList<>(1)).add(unit);
    for (int key : unit.fingerprint().inherited()) {
      heirs.computeIfAbsent(key, _ -> new ArrayList<>(1)).add(unit);
    }
    int own = Fingerprint.keyOf(name);
    for (int key : unit.fingerprint().declared()) {
      if (key != own) {
        hosts.computeIfAbsent(key, _ -> new ArrayList<>(1)).add(unit);
      }
    }
  }

  private List<Unit> scan(List<? extends ProjectFile> files) {
    List<Unit> scanned = new ArrayList<>(files.size());
    for (ProjectFile file : files) {
      scanned.add(new Unit(file, this));
    }
    return scanned;
  }

  public List<Unit> units() {
    return units;
  }

  /** The files that may name a class, to be confirmed by their text. */
  public List<Unit> mayUse(JavaClass type) {
    String packageName = type.unit().header().packageName();
    return mayHoldEachPart(
        packageName.isEmpty() ? type.simpleName() : packageName + "." + type.simpleName());
  }

  /** Each part of a type's name is in an import, or in the declaration of the same package. */
  private List<Unit> mayHoldEachPart(String name) {
    List<Unit> found = holding.get(name);
    if (found == null) {
      int dot = name.lastIndexOf('.');
      int key = Fingerprint.keyOf(name.substring(dot + 1));
      found = new ArrayList<>();
      for (Unit unit : dot < 0 ? units : mayHoldEachPart(name.substring(0, dot))) {
        if (unit.fingerprint().mayHold(key)) {
          found.add(unit);
        }
      }
      holding.put(name, found);
    }
    return found;
  }

  /** The files that may name a class among the supertypes of theirs, or as an argument of one. */
  public List<Unit> mayInherit(JavaClass type) {
    return heirs.getOrDefault(Fingerprint.keyOf(type.simpleName()), List.of());
  }

  /** The files that name Cassandra and hold a word, which may have dots. */
  public List<Unit> naming(String word) {
    return naming.computeIfAbsent(
        word, _ -> units.stream().filter(it -> it.namesCassandra() && it.mentions(word)).toList());
  }

  public void report(Problem problem) {
    problems.add(problem);
  }

  public List<Problem> problems() {
    units.forEach(unit -> problems.addAll(unit.problems()));
    return List.copyOf(problems);
  }

  boolean isLibraryType(String qualifiedName) {
    return libraryTypes.test(qualifiedName);
  }

  /** The project's class of this type; where modules repeat a name, the nearest to a file. */
  public @Nullable JavaClass find(JavaType type, Unit near) {
    JavaClass own = near.imports().declared(type.name());
    if (own != null) {
      return own;
    }
    Unit unit = unitOf(type, near);
    return unit == null ? null : unit.imports().declared(type.name());
  }

  /** The file that declares a type, found without a parse. */
  public @Nullable Unit unitOf(JavaType type, Unit near) {
    List<Unit> all = unitsOf(type.name());
    if (all.size() == 1) {
      return all.getFirst();
    }
    Unit nearest = null;
    int longest = -1;
    for (Unit unit : all) {
      int shared = sharedPrefix(unit.path(), near.path());
      if (shared > longest) {
        nearest = unit;
        longest = shared;
      }
    }
    return nearest;
  }

  /** The files that declare the top-level class in which a qualified name would be. */
  List<Unit> unitsOf(String qualifiedName) {
    List<Unit> found = declaring.get(qualifiedName);
    if (found == null) {
      int dot = qualifiedName.lastIndexOf('.');
      String packageName = qualifiedName.substring(0, Math.max(dot, 0));
      found = new ArrayList<>();
      for (Unit unit : byFileName.getOrDefault(qualifiedName.substring(dot + 1), List.of())) {
        if (isIn(packageName, unit)) {
          found.add(unit);
        }
      }
      if (found.isEmpty()) {
        found =
            Conventions.isMemberOfType(qualifiedName)
                ? unitsOf(packageName)
                : hostsOf(packageName, qualifiedName.substring(dot + 1));
      }
      declaring.put(qualifiedName, found);
    }
    return found;
  }

  /** A type that is not public may stand in a file of any name. */
  private List<Unit> hostsOf(String packageName, String simpleName) {
    return hosts.getOrDefault(Fingerprint.keyOf(simpleName), List.of()).stream()
        .filter(unit -> isIn(packageName, unit))
        .filter(unit -> unit.topLevel().stream().anyMatch(it -> it.simpleName().equals(simpleName)))
        .distinct()
        .toList();
  }

  private static boolean isIn(String packageName, Unit unit) {
    String folder = unit.path().substring(0, unit.path().lastIndexOf('/') + 1);
    String expected = "/java/" + packageName.replace('.', '/') + "/";
    return folder.endsWith(expected) || unit.header().packageName().equals(packageName);
  }

  private static int sharedPrefix(String a, String b) {
    int length = 0;
    while (length < a.length() && length < b.length() && a.charAt(length) == b.charAt(length)) {
      length++;
    }
    return length;
  }
}
