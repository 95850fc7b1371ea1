package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Name;

/** What driver 3 knows of a mapper's table, or of its keyspace. */
record Metadata(JavaType type, Name name, Value keyspace) implements Value.Opaque {
  private static final String PACKAGE = "com.datastax.driver.core";

  static void declare(Library library) {
    library
        .family()
        .in(PACKAGE, "TableMetadata KeyspaceMetadata")
        .on(
            "getName",
            call -> call.self() instanceof Metadata it ? it.name.in(call.at()).text() : null)
        .on("getKeyspace", call -> call.self() instanceof Metadata it ? it.keyspace : null);
  }

  static Metadata ofTable(Invocation call, Mapping mapping) {
    JavaType space = JavaType.of(PACKAGE + ".KeyspaceMetadata");
    Value unknown = call.unknown(space);
    Value keyspace =
        mapping.keyspace().<Value>map(it -> new Metadata(space, it, unknown)).orElse(unknown);
    return new Metadata(JavaType.of(PACKAGE + ".TableMetadata"), mapping.table(), keyspace);
  }
}
