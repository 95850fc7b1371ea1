package dev.cqlvet.javasrc.library.driver;

import dev.cqlvet.javasrc.eval.Library;

/** The tables of both drivers' own API. */
public final class DriverLibraries {
  private DriverLibraries() {}

  public static void declare(Library library) {
    for (Driver driver : Driver.values()) {
      new SessionMethods(driver).declare(library);
      Library.Family options = new OptionMethods(driver).declare(library);
      new StatementMethods(driver).declare(library, options);
      new BatchMethods(driver).declare(library, options);
      new ResultMethods(driver).declare(library);
    }
    SessionMethods.declareForUnknownReceivers(library);
  }
}
