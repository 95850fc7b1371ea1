package dev.cqlvet.rules.driver;

import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.semantics.typed.Parameter;
import java.util.List;

/** A way in which the values of one run do not fit its markers. */
sealed interface Misfit {
  Run run();

  /** A value for a name or position that the statement does not have. */
  record Stray(Run run, Binding binding, List<Parameter> markers) implements Misfit {}

  /** A marker that needs a value, and gets none. */
  record Unset(Run run, Parameter marker) implements Misfit {}

  /** A value that the driver cannot encode; {@code wanted} is the Java type that it can. */
  record WrongType(Run run, Binding binding, Parameter marker, String wanted) implements Misfit {}

  /** Whether no test stands between the statement and the binding at fault. */
  default boolean isOnEveryPath() {
    return switch (this) {
      case Stray stray -> stray.binding.when().guards().isEmpty();
      case WrongType wrong -> wrong.binding.when().guards().isEmpty();
      case Unset _ -> true;
    };
  }
}
