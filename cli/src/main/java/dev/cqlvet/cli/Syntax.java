package dev.cqlvet.cli;

import dev.cqlvet.analysis.settings.Choices;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * The arguments that one command takes. They are declared through picocli's model, since reading
 * its annotations takes longer than scanning a small project.
 */
final class Syntax {
  private final CommandSpec spec = CommandSpec.create();
  private final Path directory;

  /** Paths among the arguments are relative to the directory. */
  Syntax(Path directory) {
    this.directory = directory;
    // A path may start with @ or hold ${...}, and means just that.
    spec.interpolateVariables(false).parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
    spec.usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .width(100)
        .longOptionsMaxWidth(30);
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
  }

  CommandSpec spec() {
    return spec;
  }

  Path directory() {
    return directory;
  }

  void examples(String... lines) {
    spec.usageMessage().footerHeading("%nExamples:%n").footer(lines);
  }

  Argument<String> flag(String name, String description) {
    return add(OptionSpec.builder(name).type(boolean.class), description, Function.identity());
  }

  <T> Argument<T> option(
      String name, String label, String description, Function<String, T> reader) {
    return add(OptionSpec.builder(name).type(String.class).paramLabel(label), description, reader);
  }

  Argument<Path> path(String name, String label, String description) {
    return option(name, label, description, directory::resolve);
  }

  /** An option whose description is followed by its choices. */
  <T> Argument<T> choice(String name, String label, String description, Choices<T> choices) {
    return add(
        OptionSpec.builder(name)
            .type(String.class)
            .paramLabel(label)
            .completionCandidates(choices.names()),
        description + " One of: " + String.join(", ", choices.names()) + ".",
        choices::named);
  }

  /** Any number of paths. */
  Argument<Path> paths(String description) {
    return add(
        PositionalParamSpec.builder()
            .paramLabel("PATH")
            .arity("0..*")
            .index("0..*")
            .type(List.class)
            .auxiliaryTypes(String.class),
        description,
        directory::resolve);
  }

  /** The one word that the command needs. */
  Argument<String> parameter(String label, String description) {
    return add(single(label), description, Function.identity());
  }

  /** The one choice that the command needs. */
  <T> Argument<T> parameter(String label, String description, Choices<T> choices) {
    return add(single(label).completionCandidates(choices.names()), description, choices::named);
  }

  private static PositionalParamSpec.Builder single(String label) {
    return PositionalParamSpec.builder()
        .paramLabel(label)
        .index("0")
        .arity("1")
        .required(true)
        .type(String.class);
  }

  private <T> Argument<T> add(
      OptionSpec.Builder builder, String description, Function<String, T> reader) {
    OptionSpec option = builder.description(description).build();
    spec.addOption(option);
    return new Argument<>(option, reader);
  }

  private <T> Argument<T> add(
      PositionalParamSpec.Builder builder, String description, Function<String, T> reader) {
    PositionalParamSpec parameter = builder.description(description).build();
    spec.addPositional(parameter);
    return new Argument<>(parameter, reader);
  }
}
