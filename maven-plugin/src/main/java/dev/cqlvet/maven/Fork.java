package dev.cqlvet.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.cqlvet.maven.job.Job;
import dev.cqlvet.maven.job.Reply;
import dev.cqlvet.maven.job.Worker;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Runs a job in a JVM of its own. Maven's JVM has neither the flags nor the start-up cache that a
 * scan needs, and takes three times as long.
 */
record Fork(File plugin, List<File> classPath) {
  Reply run(Job job) throws IOException, InterruptedException {
    StartupCache cache = new StartupCache(plugin, classPath);
    ProcessBuilder builder = new ProcessBuilder(command(cache.flag()));
    // They are meant for the build's own JVMs, and may name another collector or an agent.
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    Process worker = builder.start();
    try {
      return exchange(job, worker);
    } finally {
      worker.destroy();
      cache.settle();
    }
  }

  private List<String> command(Optional<String> cacheFlag) throws IOException {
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
    cacheFlag.ifPresent(command::add);
    command.addAll(
        List.of(
            "-cp",
            classPath.stream().map(File::getPath).collect(joining(File.pathSeparator)),
            Worker.class.getName()));
    return command;
  }

  private static Reply exchange(Job job, Process worker) throws IOException, InterruptedException {
    try {
      try (ObjectOutputStream out = new ObjectOutputStream(worker.getOutputStream())) {
        out.writeObject(job);
      }
      Reply reply = (Reply) new ObjectInputStream(worker.getInputStream()).readObject();
      worker.waitFor();
      return reply;
    } catch (IOException | ClassNotFoundException e) {
      throw new IOException(new String(worker.getErrorStream().readAllBytes(), UTF_8).strip(), e);
    }
  }
}
