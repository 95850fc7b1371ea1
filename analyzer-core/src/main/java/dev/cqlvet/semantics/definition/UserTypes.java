package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Alteration;
import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Routine;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.lookup.Catalog;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Fields;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.lookup.Types;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** CREATE, ALTER and DROP of user-defined types. */
record UserTypes(Context context, Change change) {
  TypedStatement.SchemaChange create(Definition.CreateType create) {
    Keyspace keyspace = change.home(create.name());
    Name name = create.name().name();
    Optional<CqlType.UserType> existing = keyspace.type(name.value()).filter(_ -> !name.hasHole());
    if (existing.isPresent() && create.ifNotExists()) {
      return change.found(
          keyspace.name(), Optional.empty(), () -> existing.get().equals(build(keyspace, create)));
    }
    if (existing.isPresent() && !MappedText.hasHole(keyspace.name())) {
      throw Refusal.exists(name, "the type");
    }
    boolean open = create.fields().stream().anyMatch(field -> field.name().hasHole());
    return change.to(open ? keyspace.open() : keyspace.with(build(keyspace, create)));
  }

  TypedStatement.SchemaChange alter(Definition.AlterType alter) {
    Optional<CqlType.UserType> found = find(alter.name(), alter.ifExists());
    if (found.isEmpty()) {
      return change.skipped(context.catalog().keyspaceOf(alter.name()));
    }
    CqlType.UserType type = found.get();
    Keyspace keyspace = context.catalog().keyspace(type.keyspace());
    List<CqlType.UserType.Field> fields =
        switch (alter.change()) {
          case Alteration.Add add -> added(keyspace, type, add);
          case Alteration.Rename rename -> {
            requireNoInitialState(keyspace, type, alter.name());
            yield renamed(type, rename);
          }
          default ->
              throw invalid(
                  alter.name().range(),
                  "the type of a field cannot be changed",
                  "add a field of the new type");
        };
    return change.to(
        replaced(keyspace, new CqlType.UserType(type.keyspace(), type.name(), fields, false)));
  }

  TypedStatement.SchemaChange drop(Definition.Drop drop) {
    Optional<CqlType.UserType> found = find(drop.name(), drop.ifExists());
    if (found.isEmpty()) {
      return change.skipped(context.catalog().keyspaceOf(drop.name()));
    }
    CqlType.UserType type = found.get();
    Keyspace keyspace = context.catalog().keyspace(type.keyspace());
    List<String> users =
        Stream.of(
                keyspace.tables().stream()
                    .filter(table ->
                        table.isComplete()
                            && uses(table.columns().stream().map(Column::type), type))
                    .map(Table::name),
                keyspace.types().stream()
                    .filter(other -> uses(other.parts().stream(), type))
                    .map(CqlType.UserType::name),
                keyspace.routines().stream()
                    .filter(routine ->
                        uses(
                            Stream.concat(
                                routine.parameters().stream(), Stream.of(routine.returns())),
                            type))
                    .map(Routine::name))
            .flatMap(Function.identity())
            .toList();
    if (!users.isEmpty()) {
      throw invalid(
          drop.name().range(),
          "the type " + name(type.name()) + " is still in use",
          "first drop or change " + Refusal.names(users));
    }
    return change.to(keyspace.withoutType(type.name()));
  }

  private Optional<CqlType.UserType> find(QualifiedName name, boolean ifExists) {
    change.requireOwn(name);
    Catalog catalog = context.catalog();
    Optional<CqlType.UserType> type = catalog.type(catalog.keyspaceOf(name), name.name().value());
    if (type.isEmpty() && !ifExists && catalog.isAbsent(name)) {
      throw Refusal.unknown(
          name.name(),
          "there is no type " + name(name.name()),
          catalog.requireKeyspace(name).types().stream().map(CqlType.UserType::name).toList());
    }
    return type;
  }

  private CqlType.UserType build(Keyspace keyspace, Definition.CreateType create) {
    Definitions.requireDistinct(create.fields(), "the field");
    return new CqlType.UserType(
        keyspace.name(),
        create.name().name().value(),
        create.fields().stream().map(field -> field(keyspace, field)).toList(),
        false);
  }

  private CqlType.UserType.Field field(Keyspace keyspace, ColumnDefinition definition) {
    CqlType type = new Types(context.catalog(), keyspace.name()).resolve(definition.type());
    if (type == NativeType.COUNTER) {
      throw invalid(
          definition.type().range(), "a counter cannot be a field of a type", "use a bigint");
    }
    if (type instanceof CqlType.UserType user && !user.frozen()) {
      throw invalid(
          definition.type().range(),
          type + " must be frozen to be a field of another type",
          "write frozen<" + type + ">");
    }
    return new CqlType.UserType.Field(definition.name().value(), type);
  }

  private List<CqlType.UserType.Field> added(
      Keyspace keyspace, CqlType.UserType type, Alteration.Add add) {
    ColumnDefinition definition = add.columns().getFirst();
    CqlType.UserType.Field field = field(keyspace, definition);
    if (type.indexOf(field.name()) >= 0) {
      if (!add.ifNotExists() && !definition.name().hasHole()) {
        throw Refusal.exists(definition.name(), "the field");
      }
      return type.fields();
    }
    if (uses(Stream.of(field.type()), type)) {
      throw invalid(
          definition.type().range(),
          name(type.name()) + " cannot contain itself",
          "keep an id of the other value in the field");
    }
    if (!context.allows(Leniency.OLD_FORMS)
        && keyspace.tables().stream()
            .anyMatch(table -> uses(table.partitionKey().stream().map(Column::type), type))) {
      throw invalid(
          definition.range(),
          name(type.name()) + " is in a partition key, so it cannot be given more fields",
          "create a new type and table");
    }
    return Stream.concat(type.fields().stream(), Stream.of(field)).toList();
  }

  /** An aggregate keeps its INITCOND as text, which names the fields. */
  private static void requireNoInitialState(
      Keyspace keyspace, CqlType.UserType type, QualifiedName name) {
    for (Routine aggregate : keyspace.routines()) {
      Stream<CqlType> state = aggregate.uses().stream().limit(1).map(Routine::returns);
      if (aggregate.initial().isPresent() && uses(state, type)) {
        throw invalid(
            name.range(),
            "the fields of " + name(type.name()) + " cannot be renamed while an INITCOND has them",
            "first drop the aggregate " + name(aggregate.name()));
      }
    }
  }

  private static List<CqlType.UserType.Field> renamed(
      CqlType.UserType type, Alteration.Rename rename) {
    List<CqlType.UserType.Field> fields = new ArrayList<>(type.fields());
    for (Alteration.Renaming renaming : rename.effective()) {
      int index =
          rename.ifExists() || renaming.from().hasHole()
              ? type.indexOf(renaming.from().value())
              : Fields.indexOf(type, renaming.from());
      if (index >= 0) {
        fields.set(
            index, new CqlType.UserType.Field(renaming.to().value(), fields.get(index).type()));
      }
    }
    for (Alteration.Renaming renaming : rename.effective()) {
      Name to = renaming.to();
      if (!to.hasHole()
          && fields.stream().filter(field -> field.name().equals(to.value())).count() > 1) {
        throw new Refusal(
            Verdict.Kind.ALREADY_EXISTS,
            to.range(),
            "the field " + name(to) + " already exists",
            "choose another name");
      }
    }
    return List.copyOf(fields);
  }

  /** The keyspace with a new form of a type, wherever it is used. */
  private static Keyspace replaced(Keyspace keyspace, CqlType.UserType type) {
    Keyspace changed =
        keyspace.withRoutines(
            keyspace.routines().stream()
                .map(routine ->
                    new Routine(
                        routine.name(),
                        routine.parameters().stream()
                            .map(parameter -> replaced(parameter, type))
                            .toList(),
                        replaced(routine.returns(), type),
                        routine.kind(),
                        routine.uses(),
                        routine.initial(),
                        routine.definition()))
                .toList());
    for (CqlType.UserType other : keyspace.types()) {
      changed = changed.with((CqlType.UserType) replaced(other, type));
    }
    for (Table table : keyspace.tables()) {
      if (table.columns().stream()
          .anyMatch(column -> column.type().contains(part -> isNamed(part, type)))) {
        changed =
            changed.with(
                table.withColumns(
                    table.columns().stream()
                        .map(column -> column.withType(replaced(column.type(), type)))
                        .toList()));
      }
    }
    return changed;
  }

  private static CqlType replaced(CqlType in, CqlType.UserType type) {
    if (isNamed(in, type)) {
      return in.isMultiCell() ? type : type.freeze();
    }
    return in.mapParts(part -> replaced(part, type));
  }

  /** The server does not look for a type inside a vector. */
  private static boolean uses(Stream<CqlType> types, CqlType.UserType type) {
    return types.anyMatch(each ->
        isNamed(each, type)
            || (!(each instanceof CqlType.VectorType) && uses(each.parts().stream(), type)));
  }

  private static boolean isNamed(CqlType candidate, CqlType.UserType type) {
    return candidate instanceof CqlType.UserType user && user.name().equals(type.name());
  }
}
