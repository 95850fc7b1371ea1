package dev.cqlvet.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cqlvet.maven.job.Job;
import dev.cqlvet.maven.job.Reply;
import dev.cqlvet.maven.job.Request;
import dev.cqlvet.maven.job.Worker;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Runs a job in a JVM of its own. Maven's JVM has neither the flags nor the start-up cache that a
 * scan needs, and takes three times as long.
 */
record Fork(File plugin, Job job) {
  /** The request is made while the JVM starts. */
  List<Reply> run(Supplier<Request> request) throws IOException, InterruptedException {
    StartupCache cache = new StartupCache(plugin);
    ProcessBuilder builder = new ProcessBuilder(command(cache));
    // They are meant for the build's own JVMs, and may name another collector or an agent.
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    Process worker = builder.start();
    try {
      return exchange(request.get(), worker);
    } finally {
      worker.destroy();
      cache.settle();
    }
  }

  private List<String> command(StartupCache cache) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    try (InputStream options =
        Objects.requireNonNull(Fork.class.getResourceAsStream("/dev/cqlvet/jvm.options"))) {
      new String(options.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> line.startsWith("-"))
          .forEach(command::add);
    }
    command.addAll(List.of("-XX:+UseParallelGC", "-Xmx" + Runtime.getRuntime().maxMemory()));
    cache.flag().ifPresent(command::add);
    command.addAll(List.of("-cp", plugin.getPath(), Worker.class.getName(), job.name()));
    if (cache.isDue()) {
      command.add(plugin.getPath());
    }
    return command;
  }

  private static List<Reply> exchange(Request request, Process worker)
      throws IOException, InterruptedException {
    // A JVM that has not started takes no input, which its exit status reports.
    try (PrintWriter input = new PrintWriter(worker.outputWriter(UTF_8))) {
      input.print(request.text());
    }
    List<String> lines = worker.inputReader(UTF_8).readAllLines();
    if (worker.waitFor() != 0) {
      throw new IOException(worker.errorReader().readAllAsString().strip());
    }
    return lines.stream().map(Reply::parse).toList();
  }
}
