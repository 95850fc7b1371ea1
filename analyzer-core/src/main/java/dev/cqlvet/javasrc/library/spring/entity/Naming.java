package dev.cqlvet.javasrc.library.spring.entity;

import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.library.mapping.Attributes;
import dev.cqlvet.javasrc.library.mapping.Casing;
import dev.cqlvet.javasrc.library.mapping.Name;
import dev.cqlvet.javasrc.project.Codebase;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.source.Span;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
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

  /** What becomes of the capitals in a name that an annotation states. */
  private enum Capitals {
    KEPT,
    FOLDED,
    IN_DOUBT
  }

  private final World world;
  private final Set<Strategy> strategies;
  private final Supplier<Capitals> capitals;

  private Naming(World world, Set<Strategy> strategies, Supplier<Capitals> capitals) {
    this.world = world;
    this.strategies = strategies;
    this.capitals = capitals;
  }

  /** The naming of a class. A strategy that another module sets may or may not apply to it. */
  static Naming of(JavaClass type, World world) {
    List<Unit> setups = world.codebase().naming("setNamingStrategy");
    List<Unit> near =
        setups.stream().filter(it -> moduleOf(it).equals(moduleOf(type.unit()))).toList();
    Set<Strategy> strategies = EnumSet.noneOf(Strategy.class);
    (near.isEmpty() ? setups : near).forEach(unit -> strategies.add(Strategy.setIn(unit)));
    if (near.isEmpty()) {
      strategies.add(Strategy.LOWER_CASE);
    }
    return new Naming(world, strategies, () -> capitalsIn(world.codebase()));
  }

  /** The naming of what has these annotations, any of which may ask for quotes. */
  Naming under(List<Attributes> annotations) {
    return annotations.stream().anyMatch(it -> it.flag("forceQuote").isPresent())
        ? new Naming(world, Set.of(Strategy.CASE_SENSITIVE), () -> Capitals.KEPT)
        : this;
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
  Name table(Argument given) {
    Name name = column(given);
    return name.cql().isPresent() ? name : stated(given, Words::stored);
  }

  /** The name of a column. Where its case is in doubt it is unknown. */
  Name column(Argument given) {
    Name folded = stated(given, Words::stored);
    Name kept = stated(given, name -> name.startsWith("\"") ? Words.stored(name) : name);
    if (folded.cql().equals(kept.cql())) {
      return kept;
    }
    return switch (capitals.get()) {
      case KEPT -> kept;
      case FOLDED -> folded;
      case IN_DOUBT -> Name.unknown(world, given.at());
    };
  }

  private Name stated(Argument given, UnaryOperator<String> stored) {
    boolean isExpression =
        Text.constantOf(given.value()).filter(it -> it.contains("{")).isPresent();
    return isExpression ? Name.unknown(world, given.at()) : Name.of(given, stored);
  }

  /** From 4.0 on, capitals in a stated name are kept. Imports are all that tells the version. */
  private static Capitals capitalsIn(Codebase codebase) {
    boolean isNew = !codebase.naming("jakarta").isEmpty();
    boolean isOld =
        Stream.of(
                "com.datastax.driver",
                "data.cassandra.mapping",
                "javax.validation",
                "javax.annotation.PostConstruct")
            .anyMatch(name -> !codebase.naming(name).isEmpty());
    if (isNew == isOld) {
      return Capitals.IN_DOUBT;
    }
    return isNew ? Capitals.KEPT : Capitals.FOLDED;
  }
}
