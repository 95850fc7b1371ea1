package dev.cqlvet.javasrc.library.builder;

import dev.cqlvet.javasrc.eval.Library;

/** The query and schema builders of both drivers. */
public final class BuilderLibraries {
  private BuilderLibraries() {}

  public static void declare(Library library) {}
}
