package dev.cqlvet.javasrc.syntax;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A part of a file that is parsed when it is first asked for, on whichever thread. */
final class Lazy<T> implements Supplier<T> {
  private final Supplier<T> parser;
  private @Nullable T parsed;

  Lazy(Supplier<T> parser) {
    this.parser = parser;
  }

  @Override
  public synchronized T get() {
    if (parsed == null) {
      parsed = parser.get();
    }
    return parsed;
  }
}
