package dev.cqlvet.rules.ttl;

import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Using;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.Collections;
import java.util.OptionalLong;

/** What the TTL rules ask of a write. */
final class Lifetimes {

  private Lifetimes() {}

  /** Whether it has a TTL that is not known to be 0 or null, which mean for ever. */
  static boolean expires(WriteRun write) {
    return write.ttl().filter(ttl -> !(ttl.value() instanceof Value.Null)).isPresent()
        && !write.ttlSeconds().equals(OptionalLong.of(0));
  }

  /** Whether some definition of the table gives a default that is, or may be, above 0. */
  static boolean mayHaveDefault(WriteRun write) {
    return write.definitions().stream()
        .anyMatch(table -> table.options().defaultTtl().orElse(1) > 0);
  }

  static long secondsOrSample(WriteRun write) {
    return write.ttlSeconds().orElse(Stage.SAMPLE_TTL);
  }

  /** Where an expiring write gets its TTL. */
  static Span clause(WriteRun write) {
    return write
        .typed()
        .source()
        .using()
        .flatMap(Using::ttl)
        .map(ttl -> write.span(ttl.range()))
        .orElse(write.span());
  }

  static String describe(WriteRun write) {
    if (!expires(write)) {
      return takesDefault(write) ? "the default TTL" : "no TTL";
    }
    return write.ttlSeconds().isPresent()
        ? "a TTL of " + write.ttlSeconds().getAsLong() + " s"
        : "a TTL";
  }

  static boolean sharesColumn(WriteRun one, WriteRun other) {
    return !Collections.disjoint(one.liveColumns(), other.liveColumns());
  }

  static boolean takesDefault(WriteRun write) {
    return write.ttl().isEmpty() && write.table().defaultTtl().orElse(0) > 0;
  }
}
