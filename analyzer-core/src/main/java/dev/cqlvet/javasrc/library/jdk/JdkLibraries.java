package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Library;

/** The tables of the libraries that have nothing to do with Cassandra. */
public final class JdkLibraries {
  private JdkLibraries() {}

  public static void declare(Library library) {
    ObjectMethods.declare(library);
    StringMethods.declare(library);
    JoinMethods.declare(library);
    Replacements.declare(library);
    NumberMethods.declare(library);
    TimeMethods.declare(library);
    Library.Family streams = StreamMethods.declare(library);
    CollectionMethods.declare(library, streams);
    MapMethods.declare(library);
    OptionalMethods.declare(library);
    FutureMethods.declare(library);
    ReactiveMethods.declare(library, streams);
  }
}
