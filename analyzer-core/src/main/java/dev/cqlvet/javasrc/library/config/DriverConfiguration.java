package dev.cqlvet.javasrc.library.config;

import dev.cqlvet.javasrc.fact.DriverDefault;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.ProjectFile;
import java.util.List;
import java.util.function.Consumer;

/** Reads the driver's defaults from configuration files. */
public final class DriverConfiguration {
  private DriverConfiguration() {}

  public static List<DriverDefault> read(
      List<? extends ProjectFile> files, Consumer<Problem> problems) {
    return List.of();
  }
}
