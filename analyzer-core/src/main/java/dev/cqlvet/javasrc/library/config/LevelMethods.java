package dev.cqlvet.javasrc.library.config;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import org.jspecify.annotations.Nullable;

/** The way from a consistency level to its name and back, which configuration code takes. */
final class LevelMethods {
  private LevelMethods() {}

  static void declare(Library library) {
    library
        .family()
        .in("com.datastax.driver.core", "ConsistencyLevel")
        .in("com.datastax.oss.driver.api.core", "ConsistencyLevel DefaultConsistencyLevel")
        .on("name toString", LevelMethods::name)
        .on("valueOf", LevelMethods::level);
  }

  private static @Nullable Value name(Invocation call) {
    return call.self() instanceof Value.Named level
        ? Text.generated(level.name(), call.at())
        : null;
  }

  private static @Nullable Value level(Invocation call) {
    return Text.constantOf(call.argument(0))
        .map(name -> new Value.Named(call.self().type(), name))
        .orElse(null);
  }
}
