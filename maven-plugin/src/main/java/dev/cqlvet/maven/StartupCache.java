package dev.cqlvet.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.Optional;

/** The JVM's cache of loaded classes, which a first scan leaves beside the plugin's jar. */
final class StartupCache {
  private final File cache;

  private final boolean isStale;

  StartupCache(File plugin) {
    this.cache = new File(plugin + "." + Runtime.version() + ".aot");

    this.isStale = plugin.lastModified() > cache.lastModified();
  }

  /** What has the JVM use the cache, or make it. */
  Optional<String> flag() {
    if (isDue()) {
      return Optional.of("-XX:AOTCacheOutput=" + draft());
    }
    return isStale || cache.length() == 0 ? Optional.empty() : Optional.of("-XX:AOTCache=" + cache);
  }

  /**
   * Puts a new cache in place. An empty one records a failure, so that no later scan pays again.
   */
  void settle() throws IOException {
    if (isDue()) {
      var _ = draft().createNewFile();
      Files.move(draft().toPath(), cache.toPath(), StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Scans may run side by side, so each writes a file of its own. */
  private File draft() {
    return new File(
        cache + "." + ProcessHandle.current().pid() + "." + Thread.currentThread().threadId());
  }

  /** Whether this scan makes it. A CI job would throw it away after one. */
  boolean isDue() {
    return isStale
        && System.getenv("CI") == null
        && Files.isWritable(cache.toPath().resolveSibling("."));
  }
}
