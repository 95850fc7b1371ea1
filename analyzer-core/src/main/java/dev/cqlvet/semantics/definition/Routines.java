package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.TypeName;
import dev.cqlvet.cql.print.DefinitionPrinter;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Routine;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.lookup.Types;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.semantics.value.Fit;
import dev.cqlvet.semantics.value.Receiver;
import dev.cqlvet.semantics.value.Values;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** CREATE and DROP of functions and aggregates. A function's body is not compiled. */
record Routines(Context context, Change change) {
  TypedStatement.SchemaChange create(Definition.CreateFunction create) {
    Keyspace keyspace = change.home(create.name());
    Name language = create.language();
    if (!language.value().equalsIgnoreCase("java")
        && !language.hasHole()
        && !context.allows(Leniency.OLD_FORMS)) {
      throw invalid(
          language.range(),
          "a function cannot be written in " + name(language),
          "since Cassandra 5.0, the only language is java");
    }
    Set<String> seen = new HashSet<>();
    for (ColumnDefinition parameter : create.parameters()) {
      if (!seen.add(parameter.name().value()) && !parameter.name().hasHole()) {
        throw invalid(
            parameter.name().range(),
            "the parameter " + name(parameter.name()) + " is declared twice",
            "rename one");
      }
    }
    Routine routine =
        new Routine(
            create.name().name().value(),
            types(keyspace, create.parameters().stream().map(ColumnDefinition::type).toList()),
            type(keyspace, create.returns()),
            create.calledOnNull() ? Routine.Kind.CALLED_ON_NULL : Routine.Kind.NULL_ON_NULL,
            List.of(),
            Optional.empty(),
            DefinitionPrinter.print(create));
    return add(
        keyspace,
        create.name().name(),
        routine,
        Clash.of(create.name(), create.orReplace(), create.ifNotExists()));
  }

  TypedStatement.SchemaChange create(Definition.CreateAggregate create) {
    Keyspace keyspace = change.home(create.name());
    List<CqlType> parameters = types(keyspace, create.parameters());
    CqlType state = type(keyspace, create.stateType());
    Optional<Routine> step =
        function(
            keyspace,
            create.stateFunction(),
            Stream.concat(Stream.of(state), parameters.stream()).toList());
    Optional<Routine> last =
        create.finalFunction().flatMap(name -> function(keyspace, name, List.of(state)));
    Optional<Expr> initial =
        create
            .initial()
            .map(term ->
                new Values(context, Table.unknown(keyspace.name(), ""))
                    .bind(term, new Receiver("INITCOND", state)))
            .filter(value -> !(value instanceof Expr.Null));
    if (step.isPresent()
        && Fit.of(step.get().returns(), state) != Fit.EXACT
        && state.isKnown()
        && step.get().returns().isKnown()) {
      throw invalid(
          create.stateFunction().range(),
          "the state function returns "
              + step.get().returns()
              + ", but the state is of type "
              + state,
          "make it return the state's type");
    }
    if (step.isPresent() && step.get().kind() == Routine.Kind.NULL_ON_NULL && initial.isEmpty()) {
      throw invalid(
          create.stateFunction().range(),
          "the state would stay null, since "
              + name(create.stateFunction())
              + " returns null on null input",
          "add an INITCOND");
    }
    CqlType returns =
        create.finalFunction().isEmpty()
            ? state
            : last.map(Routine::returns).orElse(CqlType.Unknown.TYPE);
    Routine routine =
        new Routine(
            create.name().name().value(),
            parameters,
            returns,
            Routine.Kind.AGGREGATE,
            Stream.concat(step.stream(), last.stream()).toList(),
            initial.map(value -> TermPrinter.print(value.source())),
            DefinitionPrinter.print(create));
    return add(
        keyspace,
        create.name().name(),
        routine,
        Clash.of(create.name(), create.orReplace(), create.ifNotExists()));
  }

  TypedStatement.SchemaChange drop(Definition.Drop drop) {
    change.requireOwn(drop.name());
    Name name = drop.name().name();
    Keyspace keyspace = context.catalog().keyspace(context.catalog().keyspaceOf(drop.name()));
    List<Routine> named =
        keyspace.routines().stream()
            .filter(routine -> routine.name().equals(name.value()))
            .toList();
    if (named.size() > 1 && drop.signature().isEmpty()) {
      throw invalid(
          name.range(),
          "there are " + named.size() + " functions called " + name(name),
          "add the types of the parameters: f(int, text)");
    }
    boolean aggregate = drop.kind() == Definition.Kind.AGGREGATE;
    Optional<List<CqlType>> signature =
        drop.signature()
            .filter(_ -> context.catalog().mayExist(keyspace.name()))
            .map(written -> types(keyspace, written));
    Optional<Routine> found =
        named.stream()
            .filter(routine ->
                routine.isAggregate() == aggregate && signature.map(routine::takes).orElse(true))
            .findFirst();
    if (found.isEmpty()) {
      if (!drop.ifExists()
          && context.catalog().isAbsent(drop.name())
          && areKnown(signature.orElse(List.of()))) {
        throw missing(keyspace, name, aggregate ? "aggregate" : "function", signature);
      }
      return change.skipped(keyspace.name());
    }
    Routine routine = found.get();
    Stream<String> aggregates =
        keyspace.routines().stream()
            .filter(other -> other.uses().stream().anyMatch(used -> isOverload(used, routine)))
            .map(Routine::name);
    Stream<String> masked =
        keyspace.tables().stream()
            .filter(table -> table.columns().stream().anyMatch(column -> masks(routine, column)))
            .map(Table::name);
    List<String> users = Stream.concat(aggregates, masked).toList();
    if (!users.isEmpty()) {
      throw invalid(
          name.range(),
          "the function " + name(name) + " is still in use",
          "first drop or change " + Refusal.names(users));
    }
    return change.to(keyspace.withRoutines(without(keyspace, routine).toList()));
  }

  /** What CREATE does where there is such a routine already. */
  private enum Clash {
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

  private TypedStatement.SchemaChange add(
      Keyspace keyspace, Name name, Routine routine, Clash clash) {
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

  private Optional<Routine> function(Keyspace keyspace, Name name, List<CqlType> parameters) {
    Optional<Routine> found =
        keyspace.routines().stream()
            .filter(routine ->
                routine.name().equals(name.value())
                    && !routine.isAggregate()
                    && routine.takes(parameters))
            .findFirst();
    if (found.isEmpty()
        && context.catalog().isExhaustive(keyspace.name())
        && !name.hasHole()
        && areKnown(parameters)) {
      throw missing(keyspace, name, "function", Optional.of(parameters));
    }
    return found;
  }

  private static boolean areKnown(List<CqlType> types) {
    return types.stream().noneMatch(type -> type.contains(CqlType.Unknown.class::isInstance));
  }

  private static Refusal missing(
      Keyspace keyspace, Name name, String what, Optional<List<CqlType>> parameters) {
    String signature =
        parameters
            .map(types ->
                types.stream()
                    .map(CqlType::toString)
                    .collect(Collectors.joining(", ", " that takes (", ")")))
            .orElse("");
    return Refusal.unknown(
        name,
        "there is no " + what + " " + name(name) + signature,
        keyspace.routines().stream()
            .map(Routine::name)
            .filter(other -> !other.equals(name.value()))
            .distinct()
            .toList());
  }

  private List<CqlType> types(Keyspace keyspace, List<TypeName> written) {
    return written.stream().map(type -> type(keyspace, type)).toList();
  }

  private CqlType type(Keyspace keyspace, TypeName written) {
    CqlType type = new Types(context.catalog(), keyspace.name()).resolve(written);
    if (written instanceof TypeName.Generic generic
        && generic.constructor() == TypeName.Constructor.FROZEN
        && (type instanceof CqlType.Container || type instanceof CqlType.UserType)
        && !context.allows(Leniency.OWN_NAMES)) {
      throw invalid(
          written.range(),
          "a function's types are written without frozen<>",
          "remove it: frozen values are taken too");
    }
    return type;
  }

  private static Stream<Routine> without(Keyspace keyspace, Routine routine) {
    return keyspace.routines().stream().filter(other -> !isOverload(other, routine));
  }

  private static boolean isOverload(Routine one, Routine other) {
    return one.name().equals(other.name()) && one.takes(other.parameters());
  }

  private static boolean masks(Routine routine, Column column) {
    String call = Words.quote(routine.name()) + "(";
    return column
            .mask()
            .filter(mask -> mask.startsWith(call) || mask.contains("." + call))
            .isPresent()
        && !routine.parameters().isEmpty()
        && Fit.of(column.type(), routine.parameters().getFirst()) == Fit.EXACT;
  }
}
