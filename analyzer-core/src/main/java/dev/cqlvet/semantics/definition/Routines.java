package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Routine;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.semantics.value.Fit;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps the functions and aggregates of a keyspace, each under its name and parameters. */
record Routines(Change change) {
  /** What CREATE does where there is such a routine already. */
  enum Clash {
    FAIL,
    SKIP,
    REPLACE;

    static Clash of(QualifiedName name, boolean orReplace, boolean ifNotExists) {
      if (orReplace && ifNotExists) {
        throw invalid(
            name.range(), "OR REPLACE and IF NOT EXISTS contradict each other", "keep one of them");
      }
      Clash unlessReplaced = ifNotExists ? SKIP : FAIL;
      return orReplace ? REPLACE : unlessReplaced;
    }
  }

  TypedStatement.SchemaChange add(Keyspace keyspace, Name name, Routine routine, Clash clash) {
    if (name.value().chars().anyMatch(character -> "/[]".indexOf(character) >= 0)) {
      throw invalid(
          name.range(),
          "a function's name cannot have a slash or a square bracket",
          "choose another name");
    }
    Optional<Routine> existing =
        keyspace.routines().stream()
            .filter(other -> isOverload(other, routine) && !name.hasHole())
            .findFirst();
    if (existing.isPresent()) {
      Routine old = existing.get();
      if (clash == Clash.FAIL || old.isAggregate() != routine.isAggregate()) {
        throw Refusal.exists(name, old.isAggregate() ? "the aggregate" : "the function");
      }
      if (clash == Clash.SKIP) {
        return change.skipped(keyspace.name());
      }
      if (old.kind() != routine.kind() || Fit.of(old.returns(), routine.returns()) == Fit.NONE) {
        throw invalid(
            name.range(),
            "the new "
                + name(name)
                + " must return "
                + old.returns()
                + " and treat null as the old one does",
            "drop the old one first");
      }
    }
    return change.to(
        keyspace.withRoutines(
            Stream.concat(without(keyspace, routine), Stream.of(routine)).toList()));
  }

  static Stream<Routine> without(Keyspace keyspace, Routine routine) {
    return keyspace.routines().stream().filter(other -> !isOverload(other, routine));
  }

  static boolean isOverload(Routine one, Routine other) {
    return one.name().equals(other.name()) && one.takes(other.parameters());
  }
}
