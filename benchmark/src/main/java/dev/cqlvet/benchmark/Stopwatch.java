package dev.cqlvet.benchmark;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Times a command from its start to its exit. */
final class Stopwatch {
  private static final int RUNS = 5;

  private Stopwatch() {}

  /**
   * The median of several runs, after one that warms the disk's cache.
   *
   * @param status how the command ends when it does its job
   */
  static double seconds(Path directory, List<String> command, int status)
      throws IOException, InterruptedException {
    Path errors = directory.resolve("errors.log");
    ProcessBuilder process =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(errors.toFile());
    double[] times = new double[1 + RUNS];
    for (int run = 0; run < times.length; run++) {
      long start = System.nanoTime();
      int exit = process.start().waitFor();
      times[run] = (System.nanoTime() - start) / 1e9;
      if (exit != status) {
        throw new IOException(command + " exited with " + exit + ": " + Files.readString(errors));
      }
    }
    Arrays.sort(times, 1, times.length);
    return times[1 + RUNS / 2];
  }
}
