package dev.cqlvet.rules.lwt;

import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.javasrc.fact.Value;
import java.util.Optional;

/** Compares the constants that two writes assign to one column. */
final class Constants {
  private Constants() {}

  static boolean agree(WriteRun one, WriteRun other, String column) {
    return of(one, column).flatMap(value -> of(other, column).filter(value::sameAs)).isPresent();
  }

  static boolean differ(WriteRun one, WriteRun other, String column) {
    return of(one, column).isPresent()
        && of(other, column).isPresent()
        && !agree(one, other, column);
  }

  private static Optional<Value> of(WriteRun write, String column) {
    return write
        .assigned(column)
        .map(given -> Conversions.strip(given.value()))
        .filter(Conversions::isConstant);
  }
}
