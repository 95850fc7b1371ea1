package dev.cqlvet.javasrc.library.spring.entity;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.library.mapping.Casing;
import dev.cqlvet.javasrc.library.mapping.Name;
import dev.cqlvet.javasrc.project.Codebase;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.source.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The names that Spring gives to tables and columns, which its version and its setup decide. */
final class Naming {
  /** A {@code NamingStrategy}. */
  private enum Strategy {
    LOWER_CASE,
    CASE_SENSITIVE,
    SNAKE_CASE,
    CUSTOM;

    static Strategy setIn(Unit unit) {
      boolean isSnake = unit.mentions("SNAKE_CASE") || unit.mentions("SnakeCaseNamingStrategy");
      return unit.mentions("transform") || isSnake == unit.mentions("CASE_SENSITIVE")
          ? CUSTOM
          : isSnake ? SNAKE_CASE : CASE_SENSITIVE;
    }

    Optional<String> apply(String name) {
      return switch (this) {
        case LOWER_CASE -> Optional.of(Casing.lower(name));
        case CASE_SENSITIVE -> Optional.of(name);
        case SNAKE_CASE ->
            Optional.of(
                Casing.lower(name.replaceAll("(?<=[^A-Z_$])(?=[A-Z])|(?<=.)(?=[A-Z][a-z])", "_")));
        case CUSTOM -> Optional.empty();
      };
    }
  }

  private final World world;
  private final Set<Strategy> strategies = new HashSet<>();

  /** The naming of a class. A strategy that another module sets may or may not apply to it. */
  Naming(World world, JavaClass type) {
    this.world = world;
    List<Unit> setups = world.codebase().naming("setNamingStrategy");
    List<Unit> near =
        setups.stream().filter(it -> moduleOf(it).equals(moduleOf(type.unit()))).toList();
    (near.isEmpty() ? setups : near).forEach(unit -> strategies.add(Strategy.setIn(unit)));
    if (near.isEmpty()) {
      strategies.add(Strategy.LOWER_CASE);
    }
  }

  private static String moduleOf(Unit unit) {
    return unit.path().substring(0, Math.max(0, unit.path().indexOf("/src/")));
  }

  /** The name of a class or property that states none. */
  Name implicit(String javaName, Span at) {
    List<Optional<String>> names =
        strategies.stream().map(it -> it.apply(javaName)).distinct().toList();
    return names.size() == 1 && names.getFirst().isPresent()
        ? Name.exact(names.getFirst().get(), at)
        : Name.unknown(world, at);
  }

  /**
   * The name of a table or keyspace. Where its case is in doubt it is folded: a schema that keeps
   * the case then has no such table, and nothing is held against the statement.
   */
  Name table(Argument given, boolean isQuoted) {
    Name name = column(given, isQuoted);
    return name.cql().isPresent() ? name : explicit(given, false);
  }

  /** The name of a column. Where its case is in doubt it is unknown. */
  Name column(Argument given, boolean isQuoted) {
    Name folded = explicit(given, false);
    Name kept = explicit(given, true);
    return isQuoted || folded.cql().equals(kept.cql())
        ? kept
        : keepsCase()
            .map(keeps -> keeps ? kept : folded)
            .orElseGet(() -> Name.unknown(world, given.at()));
  }

  private Name explicit(Argument given, boolean keepsCase) {
    boolean isExpression =
        Text.constantOf(given.value()).filter(it -> it.contains("{")).isPresent();
    return isExpression
        ? Name.unknown(world, given.at())
        : Name.of(given, it -> keepsCase && !it.startsWith("\"") ? it : Casing.stored(it));
  }

  /** From 4.0 on, capitals in a stated name are kept. Imports are all that tells the version. */
  private Optional<Boolean> keepsCase() {
    Codebase codebase = world.codebase();
    boolean isNew = !codebase.naming("jakarta").isEmpty();
    boolean isOld =
        Stream.of(
                "com.datastax.driver",
                "data.cassandra.mapping",
                "javax.validation",
                "javax.annotation.PostConstruct")
            .anyMatch(name -> !codebase.naming(name).isEmpty());
    return isNew == isOld ? Optional.empty() : Optional.of(isNew);
  }
}
