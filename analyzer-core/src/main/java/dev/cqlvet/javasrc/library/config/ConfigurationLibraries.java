package dev.cqlvet.javasrc.library.config;

import dev.cqlvet.javasrc.eval.Library;

/** The calls that set the drivers' defaults and codecs. */
public final class ConfigurationLibraries {
  private ConfigurationLibraries() {}

  public static void declare(Library library) {
    LoaderMethods.declare(library);
    QueryOptionsMethods.declare(library);
    LevelMethods.declare(library);
    CodecMethods.declare(library);
  }
}
