package dev.cqlvet.javasrc.library.builder;

import dev.cqlvet.javasrc.eval.Library;

/** The query and schema builders of both drivers. */
public final class BuilderLibraries {
  private BuilderLibraries() {}

  /** Declares them, in a library that has the drivers' statements. */
  public static void declare(Library library) {
    Endings endings = new Endings(library);
    DataTypeTables.declare(library);
    new QueryBuilder4(library, endings).declare();
    new SchemaBuilder4(library, endings).declare();
    new QueryBuilder3(library, endings).declare();
    new SchemaBuilder3(library, endings).declare();
  }
}
