package dev.cqlvet.executor;

import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.script.Consistency;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The commands that cqlsh runs itself, and the settings that they leave. */
final class Shell {
  private final Consumer<String> doubtAllRows;
  private Consistency consistency = Consistency.LOCAL_ONE;
  private OptionalInt pageSize = OptionalInt.empty();

  /** The consumer is told the name of a command that may have written rows. */
  Shell(Consumer<String> doubtAllRows) {
    this.doubtAllRows = doubtAllRows;
  }

  Outcome run(String command) {
    List<String> words = List.of(command.toUpperCase(Locale.ROOT).split("[\\s;]+"));
    String name = words.getFirst();
    String argument = words.size() > 1 ? words.get(1) : "";
    switch (name) {
      case "CONSISTENCY" -> consistency = argument.isEmpty() ? consistency : level(argument);
      case "PAGING" ->
          pageSize =
              argument.isEmpty()
                  ? pageSize
                  : argument.equals("OFF") ? OptionalInt.of(0) : OptionalInt.empty();
      case "SERIAL", "TRACING", "EXPAND", "ELAPSED", "LOGIN", "CAPTURE", "CLEAR", "CLS" -> {}
      default -> {
        String feature = "the cqlsh command " + name;
        if (name.equals("SOURCE") || (name.equals("COPY") && words.contains("FROM"))) {
          doubtAllRows.accept(feature);
        }
        throw Refusal.notModelled(feature);
      }
    }
    return new Outcome.Done();
  }

  private static Consistency level(String name) {
    try {
      return Consistency.valueOf(name);
    } catch (IllegalArgumentException _) {
      throw Refusal.rejected(name + " is not a consistency level");
    }
  }

  Consistency consistency() {
    return consistency;
  }

  OptionalInt pageSize() {
    return pageSize;
  }
}
