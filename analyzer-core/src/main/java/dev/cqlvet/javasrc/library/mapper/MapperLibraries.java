package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Library;

/** The object mappers of both drivers, and Spring Data. */
public final class MapperLibraries {
  private MapperLibraries() {}

  public static void declare(Library library) {}
}
