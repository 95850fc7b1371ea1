package dev.cqlvet.javasrc.retry;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.ClassLiteral;
import java.util.Set;

/** Tells the exceptions after which a write may have landed. */
public final class Timeouts {
  private static final Set<String> ABOVE_TIMEOUTS =
      Set.of(
          "Throwable",
          "Exception",
          "RuntimeException",
          "ExecutionException",
          "CompletionException",
          "DriverException",
          "CoordinatorException",
          "QueryExecutionException",
          "QueryConsistencyException",
          "DataAccessException",
          "TransientDataAccessException");

  private Timeouts() {}

  /** Whether an exception's class, by its name, can be what a write's timeout throws. */
  public static boolean areCoveredBy(String exception) {
    String name = exception.substring(exception.lastIndexOf('.') + 1);
    return ABOVE_TIMEOUTS.contains(name)
        || ((name.contains("Timeout") || name.contains("TimedOut")) && !name.contains("Read"));
  }

  /** Whether a test of an exception holds for a timeout. */
  public static boolean pass(Value test) {
    if (!(test instanceof Value.Computed computed)) {
      return false;
    }
    Value first = computed.operands().getFirst();
    return switch (computed.operator()) {
      case "||" -> computed.operands().stream().anyMatch(Timeouts::pass);
      case "&&" -> computed.operands().stream().allMatch(Timeouts::pass);
      case "!" ->
          first instanceof Value.Computed inner
              && inner.operator().startsWith("instanceof")
              && !pass(inner);
      case "isInstance" ->
          first instanceof ClassLiteral(JavaType type) && areCoveredBy(type.name());
      case String operator ->
          operator.startsWith("instanceof ")
              && areCoveredBy(operator.substring(operator.indexOf(' ') + 1));
    };
  }
}
