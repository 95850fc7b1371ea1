package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Driver;
import dev.cqlvet.javasrc.library.jdk.Boxes;
import dev.cqlvet.javasrc.library.mapping.Alternatives;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.mapping.Options.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@code MappingManager} and the {@code Mapper} of driver 3. */
record MapperMethods(Mappings tables) {
  private static final String PACKAGE = "com.datastax.driver.mapping";

  private static final JavaType OPTION = JavaType.of(PACKAGE + ".Mapper.Option");

  private enum Verb {
    SAVE,
    GET,
    DELETE
  }

  /** A mapper: the class that it was asked for with, and its default options. */
  private record State(JavaType type, Argument entity, Map<Verb, Options> defaults)
      implements Value.Opaque {}

  void declare(Library library) {
    library
        .family()
        .in(PACKAGE, "MappingManager")
        .on("new", call -> call.unknown(call.self().type()))
        .on("mapper", MapperMethods::create)
        .on("createAccessor", call -> call.unknown(call.argument(0).type().argument(0)))
        .on("getSession", call -> call.unknown(Driver.THREE.session()));
    library
        .family()
        .in(PACKAGE, "Mapper")
        .on("save saveAsync saveQuery", run(Verb.SAVE))
        .on("get getAsync getQuery", run(Verb.GET))
        .on("delete deleteAsync deleteQuery", run(Verb.DELETE))
        .on("setDefaultSaveOptions resetDefaultSaveOptions", defaults(Verb.SAVE))
        .on("setDefaultGetOptions resetDefaultGetOptions", defaults(Verb.GET))
        .on("setDefaultDeleteOptions resetDefaultDeleteOptions", defaults(Verb.DELETE))
        .on("map", call -> map(call, call.argument(0)))
        .on("mapAsync", this::mapAsync)
        .on("getTableMetadata", this::metadata)
        .on("getManager", call -> call.unknown(JavaType.of(PACKAGE + ".MappingManager")));
    Metadata.declare(library);
    Options none = Options.of(OPTION);
    library
        .family()
        .in(PACKAGE, "Mapper.Option")
        .on("ttl", call -> none.using(Part.TTL, Clause.amount(call.given(0)), call.at()))
        .on(
            "timestamp",
            call -> none.using(Part.TIMESTAMP, Clause.amount(call.given(0)), call.at()))
        .on("ifNotExists", call -> none.when(call, Part.IF_NOT_EXISTS, options -> options))
        .on("consistencyLevel", call -> none.setting(call, Setting.Option.CONSISTENCY))
        .on("saveNullFields", call -> none.setting(call, Setting.Option.WRITES_NULLS))
        .on("tracing", _ -> none);
    library.like(Driver.THREE.type("ResultSet").name()).in(PACKAGE, "Result");
  }

  private static Value create(Invocation call) {
    JavaType type = JavaType.of(PACKAGE + ".Mapper", call.argument(0).type().argument(0));
    return call.allocate(new State(type, call.given(0), Map.of()));
  }

  private static State stateOf(Invocation call) {
    return call.receiver() instanceof State state
        ? state
        : new State(call.self().type(), new Argument(call.self(), call.at()), Map.of());
  }

  private static Library.Handler defaults(Verb verb) {
    return Alternatives.split(call -> {
      State state = stateOf(call);
      Map<Verb, Options> defaults = new HashMap<>(state.defaults);
      defaults.put(verb, optionsAmong(call, flattened(call)));
      return call.update(new State(state.type, state.entity, defaults));
    });
  }

  private @Nullable Value metadata(Invocation call) {
    return tables
        .of(call, call.self().type().argument(0))
        .map(mapping -> Metadata.ofTable(call, mapping))
        .orElse(null);
  }

  private Value mapAsync(Invocation call) {
    return Boxes.of(Boxes.FUTURE, map(call, Boxes.open(call, call.argument(0))));
  }

  private Value map(Invocation call, Value rows) {
    JavaType entity = call.self().type().argument(0);
    return Answer.mapped(rows, JavaType.of(PACKAGE + ".Result", entity), tables.of(call, entity));
  }

  private Library.Handler run(Verb verb) {
    return Alternatives.split(call -> run(verb, call));
  }

  private Value run(Verb verb, Invocation call) {
    State state = stateOf(call);
    Optional<Mapping> mapping = tables.of(call, state.type.argument(0), call.argument(0).type());
    Statement statement =
        mapping
            .map(it -> statement(verb, new Crud(call, Api.MAPPER_3, it, call.at()), state))
            .orElseGet(() -> Crud.unread(call, Api.MAPPER_3, state.entity));
    if (call.name().endsWith("Query")) {
      call.machine().events().declare(statement, call.at());
      return Driver.THREE.create(call, "BoundStatement", statement);
    }
    JavaType result = verb == Verb.GET ? state.type.argument(0) : JavaType.of("void");
    JavaType returned = call.name().endsWith("Async") ? JavaType.of(Boxes.FUTURE, result) : result;
    return Answer.to(call, statement, returned, mapping).value();
  }

  private static Statement statement(Verb verb, Crud crud, State state) {
    Invocation call = crud.call();
    List<Argument> given = flattened(call);
    List<Argument> own =
        verb == Verb.SAVE
            ? given.subList(1, given.size())
            : given.stream().filter(MapperMethods::isOption).toList();
    Options options =
        ofTable(verb, crud)
            .and(state.defaults.getOrDefault(verb, Options.NONE))
            .and(optionsAmong(call, own));
    KeyAnnotations annotations = new KeyAnnotations(call.machine().world(), TableClasses.PACKAGE);
    return switch (verb) {
      case SAVE -> crud.insert(crud.mapping().written(), crud.valuesOf(call.given(0)), options);
      case GET ->
          crud.select(
              annotations.selectors(crud.mapping(), crud.at()),
              key(crud, given),
              List.of(),
              options);
      case DELETE -> crud.delete(List.of(), key(crud, given), options);
    };
  }

  private static Options ofTable(Verb verb, Crud crud) {
    return TableClasses.table(crud.mapping().type(), crud.call().machine().world())
        .flatMap(table -> table.argument(verb == Verb.GET ? "readConsistency" : "writeConsistency"))
        .map(level -> Options.NONE.with(StatementSettings.level(level)))
        .orElse(Options.NONE);
  }

  /**
   * The mapper insists on the whole key, so what is missing here is in an array that is not known.
   */
  private static List<Clause> key(Crud crud, List<Argument> given) {
    Invocation call = crud.call();
    List<Argument> values = new ArrayList<>(given);
    values.removeIf(MapperMethods::isOption);
    if (values.size() == 1 && crud.isEntity(values.getFirst())) {
      return crud.keyOf(values.getFirst());
    }
    values.removeIf(value -> value.value().type().isArray());
    while (values.size() < crud.mapping().key().size()) {
      values.add(new Argument(call.unknown(JavaType.UNKNOWN), call.own()));
    }
    return crud.keyEquals(values);
  }

  /** The arguments, with the members of the variadic array in its place if they are known. */
  private static List<Argument> flattened(Invocation call) {
    int last = call.count() - 1;
    if (last < 0 || !call.argument(last).type().isArray()) {
      return call.arguments();
    }
    List<Argument> all = new ArrayList<>(call.arguments().subList(0, last));
    all.addAll(call.spread(last).orElse(List.of(call.given(last))));
    return all;
  }

  private static boolean isOption(Argument given) {
    JavaType type = given.value().type();
    return (type.isArray() ? type.argument(0) : type).equals(OPTION);
  }

  private static Options optionsAmong(Invocation call, List<Argument> given) {
    Options all = Options.NONE;
    for (Argument each : given) {
      all = all.and(Options.in(call, each));
    }
    return all;
  }
}
