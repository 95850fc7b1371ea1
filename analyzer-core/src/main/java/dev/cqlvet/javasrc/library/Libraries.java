package dev.cqlvet.javasrc.library;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.library.builder.BuilderLibraries;
import dev.cqlvet.javasrc.library.config.ConfigurationLibraries;
import dev.cqlvet.javasrc.library.driver.DriverLibraries;
import dev.cqlvet.javasrc.library.jdk.JdkLibraries;
import dev.cqlvet.javasrc.library.mapper.MapperLibraries;
import dev.cqlvet.javasrc.library.retry.RetryLibraries;
import dev.cqlvet.javasrc.library.spring.SpringLibraries;

/** All the libraries that the reader knows. */
public final class Libraries {
  private Libraries() {}

  /** Builds the table. */
  public static Library all() {
    Library library = new Library();
    JdkLibraries.declare(library);
    DriverLibraries.declare(library);
    BuilderLibraries.declare(library);
    ConfigurationLibraries.declare(library);
    RetryLibraries.declare(library);
    MapperLibraries.declare(library);
    SpringLibraries.declare(library);
    return library;
  }
}
