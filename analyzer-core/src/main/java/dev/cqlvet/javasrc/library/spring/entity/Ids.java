package dev.cqlvet.javasrc.library.spring.entity;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code MapId} whose entries were seen, and the way from any id to the columns of a key. */
public record Ids(JavaType type, Map<String, Argument> entries) implements Value.Opaque {
  public static void declare(Library library) {
    library
        .family()
        .in(Packages.MAPPING.getFirst(), "MapId BasicMapId MapIdFactory")
        .in(Packages.REPOSITORY, "MapId support.BasicMapId support.MapIdFactory")
        .on("id new", Ids::create)
        .on(
            "with put",
            call -> call.receiver() instanceof Ids id ? call.update(id.with(call)) : null);
  }

  private static @Nullable Value create(Invocation call) {
    Ids empty = new Ids(call.self().type(), Map.of());
    return call.count() == 1 ? null : call.allocate(call.count() == 0 ? empty : empty.with(call));
  }

  private Value with(Invocation call) {
    Map<String, Argument> more = new HashMap<>(entries);
    return Text.constantOf(call.argument(0))
        .<Value>map(property -> {
          more.put(property, call.given(1));
          return new Ids(type, more);
        })
        .orElseGet(() -> call.unknown(type));
  }

  /**
   * The relations by which an id names its row: a value, a key class's object, a map or an entity.
   */
  static List<Clause> where(Crud crud, Argument id) {
    Invocation call = crud.call();
    List<MappedColumn> key = crud.mapping().key();
    if (call.machine().heap().content(id.value()) instanceof Ids map) {
      List<MappedColumn> given =
          key.stream().filter(it -> map.entries.containsKey(it.path())).toList();
      if (given.size() == map.entries.size() && !given.isEmpty()) {
        return crud.equalities(given, it -> Objects.requireNonNull(map.entries.get(it.path())));
      }
    }
    if (crud.isEntity(id)) {
      return crud.keyOf(id);
    }
    return isSimple(crud.mapping())
        ? crud.keyEquals(List.of(id))
        : crud.equalities(key, column -> partOf(call, id, column));
  }

  /** Whether the id is the value of the one key column. */
  public static boolean isSimple(Mapping mapping) {
    return mapping.key().size() == 1 && !mapping.key().getFirst().path().contains(".");
  }

  private static Argument partOf(Invocation call, Argument id, MappedColumn column) {
    String name = column.property().name();
    return new Argument(call.machine().fields().readPath(id.value(), name, id.at()), id.at(), name);
  }
}
