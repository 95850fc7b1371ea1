package dev.cqlvet.semantics.value;

import dev.cqlvet.schema.CqlType;
import java.util.List;
import java.util.stream.Collectors;

/** One overload of a function, under the name that {@link Expr.Call} gives it. */
record Signature(String name, List<CqlType> parameters, CqlType returns, boolean aggregate) {
  static Signature scalar(String name, CqlType returns, CqlType... parameters) {
    return new Signature(name, List.of(parameters), returns, false);
  }

  Receiver parameter(int index) {
    return new Receiver(
        "arg" + index + "(" + (name.contains(".") ? name : "system." + name) + ")",
        parameters.get(index));
  }

  Fit fit(List<Operand> arguments) {
    Fit fit = arguments.size() == parameters.size() ? Fit.EXACT : Fit.NONE;
    for (int i = 0; fit != Fit.NONE && i < arguments.size(); i++) {
      fit = fit.and(arguments.get(i).fit(parameters.get(i)));
    }
    return fit;
  }

  String parameterList() {
    return parameters.stream().map(CqlType::toString).collect(Collectors.joining(", ", "(", ")"));
  }
}
