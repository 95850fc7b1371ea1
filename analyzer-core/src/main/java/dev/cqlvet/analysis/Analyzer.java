package dev.cqlvet.analysis;

import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.source.project.Project;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

/** The entry point, which every front end calls. It only reads files. */
public final class Analyzer {
  /** Deep expressions overflow a default stack, and a caller may have set no JVM flags. */
  private static final long STACK_BYTES = 512L << 20;

  private Analyzer() {}

  /** Scans what the settings name. Rules that the settings turn off do not run. */
  public static ScanResult scan(Settings settings, List<Rule> rules) {
    return scan(settings.openProject(), settings, rules);
  }

  /** Scans a project that is already open, such as one in memory. */
  public static ScanResult scan(Project project, Settings settings, List<Rule> rules) {
    ThreadFactory threads =
        Thread.ofPlatform().name("cqlvet-", 1).daemon().stackSize(STACK_BYTES).factory();
    // Steps wait for the workers, so they have threads of their own and cannot starve them.
    try (ExecutorService workers =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), threads);
        ExecutorService steps = Executors.newCachedThreadPool(threads)) {
      return CompletableFuture.supplyAsync(
              () -> new Scan(project, settings, rules).run(steps, workers), steps)
          .join();
    } catch (CompletionException e) {
      throw switch (e.getCause()) {
        case RuntimeException cause -> cause;
        case Error cause -> throw cause;
        case null, default -> e;
      };
    }
  }
}
