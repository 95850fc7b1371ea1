package dev.cqlvet.cli;

import dev.cqlvet.analysis.settings.SettingsException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** An option or a parameter of a command, which has its values once the arguments are parsed. */
final class Argument<T> {
  private final ArgSpec spec;
  private final Function<String, T> reader;

  Argument(ArgSpec spec, Function<String, T> reader) {
    this.spec = spec;
    this.reader = reader;
  }

  boolean isGiven() {
    return !spec.stringValues().isEmpty() || Boolean.TRUE.equals(spec.getValue());
  }

  List<T> values() {
    try {
      return spec.stringValues().stream().map(reader).toList();
    } catch (SettingsException | InvalidPathException e) {
      String name = spec instanceof OptionSpec option ? option.longestName() + ": " : "";
      throw new CommandException(name + e.getMessage());
    }
  }

  /** The last value, so that a script's options can be overridden by adding to them. */
  Optional<T> value() {
    List<T> values = values();
    return values.isEmpty() ? Optional.empty() : Optional.of(values.getLast());
  }
}
