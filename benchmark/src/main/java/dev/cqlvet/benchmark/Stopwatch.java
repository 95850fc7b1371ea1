package dev.cqlvet.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Times one command.
 *
 * @param preparation a shell command that runs before each run, and is not timed
 * @param command a shell command
 * @param status how it ends when it does its job
 */
record Stopwatch(String preparation, String command, int status) {
  private static final int LEAST_RUNS = 3;
  private static final double LEAST_SECONDS = 2;
  private static final int PAIRS = 21;

  /** The medians of several runs; a quick command gets more of them. */
  Time time(Path directory) throws IOException, InterruptedException {
    List<Time> times = new ArrayList<>();
    while (times.size() < LEAST_RUNS
        || times.stream().mapToDouble(Time::elapsed).sum() < LEAST_SECONDS) {
      times.add(once(directory));
    }
    return median(times);
  }

  /** How much longer it takes than another. A difference is noisy, so both run often, in turn. */
  Time timeBeyond(Stopwatch other, Path directory) throws IOException, InterruptedException {
    List<Time> differences = new ArrayList<>();
    while (differences.size() < PAIRS) {
      differences.add(once(directory).minus(other.once(directory)));
    }
    return median(differences);
  }

  private Time once(Path directory) throws IOException, InterruptedException {
    String script =
        """
        exec >/dev/null 3>times.log 2>errors.log
        %s
        TIMEFORMAT='%%R %%U %%S' LC_NUMERIC=C
        { time %s 2>errors.log; } 2>&3
        """
            .formatted(preparation, command);
    int exit =
        new ProcessBuilder("bash", "-c", script).directory(directory.toFile()).start().waitFor();
    if (exit != status) {
      throw new IOException(
          command + " exited with " + exit + ": " + read(directory.resolve("errors.log")));
    }
    String[] seconds = read(directory.resolve("times.log")).strip().split(" ", -1);
    return new Time(
        Double.parseDouble(seconds[0]),
        Double.parseDouble(seconds[1]) + Double.parseDouble(seconds[2]));
  }

  private static String read(Path log) throws IOException {
    return new String(Files.readAllBytes(log), UTF_8);
  }

  private static Time median(List<Time> times) {
    return new Time(median(times, Time::elapsed), median(times, Time::cpu));
  }

  private static double median(List<Time> times, ToDoubleFunction<Time> figure) {
    return times.stream().mapToDouble(figure).sorted().toArray()[times.size() / 2];
  }
}
