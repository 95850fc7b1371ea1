package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.CqlType.UserType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The project's user-defined types, for tables that are created in another file than their types.
 */
final class UserTypes {
  private static final String FROZEN = "frozen<";

  private final Map<String, UserType> byName = new HashMap<>();

  /** Takes all the project's DDL. A name with two different definitions stays unknown. */
  UserTypes(List<Source> definitions, Checker checker) {
    Replay replay = new Replay(checker, Keyspace.UNNAMED);
    Set<String> doubtful = new HashSet<>();
    for (Source source : definitions) {
      if (source.syntax().orElse(null) instanceof Definition.CreateType create
          && !agrees(replay.apply(source).verdict())) {
        doubtful.add(create.name().name().value());
      }
    }
    definitions.stream()
        .filter(source -> source.syntax().orElse(null) instanceof Definition.AlterType)
        .forEach(replay::apply);
    for (Keyspace keyspace : replay.scope().schema().keyspaces()) {
      for (UserType type : keyspace.types()) {
        if (byName.put(type.name(), type) != null) {
          doubtful.add(type.name());
        }
      }
    }
    byName.keySet().removeAll(doubtful);
  }

  private static boolean agrees(Verdict verdict) {
    return verdict instanceof Verdict.Accepted(TypedStatement.SchemaChange change, _)
        && change.effect() != TypedStatement.Effect.SKIPPED_DIFFERENT;
  }

  /** The table with the types that it lacks, and with the fields that other files add to them. */
  Table complete(Table table) {
    return byName.isEmpty()
        ? table
        : table.withColumns(
            table.columns().stream()
                .map(column -> column.withType(complete(column.type())))
                .toList());
  }

  private CqlType complete(CqlType type) {
    return switch (type) {
      case CqlType.Unknown(String written) when written.startsWith(FROZEN) ->
          named(written.substring(FROZEN.length(), written.length() - 1), type).freeze();
      case CqlType.Unknown(String written) -> named(written, type);
      case UserType known -> {
        UserType full = byName.getOrDefault(known.name(), known);
        UserType fuller = full.fields().size() > known.fields().size() ? full : known;
        yield known.frozen() ? fuller.freeze() : fuller;
      }
      case CqlType.Container container when container.frozen() ->
          type.mapParts(this::complete).freeze();
      default -> type.mapParts(this::complete);
    };
  }

  private CqlType named(String written, CqlType otherwise) {
    UserType found = byName.get(written.substring(written.lastIndexOf('.') + 1));
    return found != null ? found : otherwise;
  }
}
