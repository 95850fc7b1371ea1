package dev.cqlvet.cli;

import static dev.cqlvet.cli.Sandbox.CHECKOUT;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.cli.Sandbox.Run;
import dev.cqlvet.rules.Catalogue;
import dev.cqlvet.source.project.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.Model.OptionSpec;

/** The manual's commands are run in a copy of the example, and its settings are loaded. */
class ManualTest {
  private static final String EXAMPLE = "testdata/examples/dating-deck";
  private static final Pattern PROMPT = Pattern.compile("^\\$ ", Pattern.MULTILINE);

  @TempDir private Path directory;

  static Stream<Arguments> sessionPrintsWhatIsShown() throws IOException {
    return blocks("console");
  }

  /** A line of three dots stands for any lines, and a command with no lines may print anything. */
  @ParameterizedTest
  @MethodSource
  void sessionPrintsWhatIsShown(String session) throws IOException {
    Sandbox project = new Sandbox(directory);
    boolean inCheckout = session.contains(EXAMPLE);
    Files.createDirectories(directory.resolve(EXAMPLE));
    (inCheckout ? new Sandbox(directory.resolve(EXAMPLE)) : project).withExample("dating-deck");
    for (String exchange : PROMPT.splitAsStream(session).skip(1).toList()) {
      List<String> lines = exchange.stripTrailing().lines().toList();
      List<String> shown = lines.subList(1, lines.size());
      if (lines.getFirst().startsWith("cat ")) {
        project.with(lines.getFirst().substring("cat ".length()), String.join("\n", shown));
      } else {
        Run run = run(project, lines.getFirst());
        assertThat((run.out() + run.err()).replaceAll(" +\n", "\n")).matches(pattern(shown));
      }
    }
  }

  static Stream<Arguments> recipesCommandsRun() throws IOException {
    return Stream.of(blocks("yaml"), blocks("groovy"))
        .flatMap(blocks -> blocks)
        .filter(block -> block.get()[0].toString().contains("cqlvet --"));
  }

  @ParameterizedTest
  @MethodSource
  void recipesCommandsRun(String recipe) throws IOException {
    Sandbox project = new Sandbox(directory).withExample("dating-deck");
    assertThat(Pattern.compile("cqlvet --[^'\"\n]*").matcher(recipe).results())
        .allSatisfy(command -> assertThat(run(project, command.group()).status()).isEqualTo(1));
  }

  static Stream<Arguments> shellCommandsRun() throws IOException {
    return blocks("sh").filter(block -> block.get()[0].toString().startsWith("cqlvet "));
  }

  @ParameterizedTest
  @MethodSource
  void shellCommandsRun(String commands) throws IOException {
    Sandbox project = new Sandbox(directory).withExample("dating-deck");
    assertThat(commands.lines())
        .allSatisfy(line -> assertThat(run(project, line).err()).doesNotContain("error:"));
  }

  static Stream<Arguments> settingsLoad() throws IOException {
    return blocks("toml");
  }

  @ParameterizedTest
  @MethodSource
  void settingsLoad(String toml) {
    new Sandbox(directory).with("cqlvet.toml", toml);
    Scope scope = Scope.of(directory, List.of());
    assertThat(Settings.load(scope, Catalogue.rules()).build())
        .isNotEqualTo(Settings.builder(scope).build());
  }

  @ParameterizedTest
  @EnumSource
  void everyCommandAndOptionIsDescribed(Verb verb) throws IOException {
    List<String> options =
        Verb.tree(directory).subcommands().get(verb.toString()).getCommandSpec().options().stream()
            .map(OptionSpec::longestName)
            .toList();
    assertThat(Files.readString(CHECKOUT.resolve("docs/command-line.md")))
        .contains(verb.toString())
        .contains(options);
  }

  @Test
  void linksLeadSomewhere() throws IOException {
    Pattern link = Pattern.compile("]\\((?!https?:|#)([^)#]+)");
    List<Path> targets = new ArrayList<>();
    for (Path page : pages()) {
      link.matcher(Files.readString(page))
          .results()
          .forEach(found -> targets.add(page.resolveSibling(found.group(1))));
    }
    assertThat(targets).isNotEmpty().filteredOn(Files::notExists).isEmpty();
  }

  private static Run run(Sandbox project, String line) {
    List<String> words = List.of(line.replaceFirst(" +#.*", "").strip().split(" +"));
    assertThat(words.getFirst()).endsWith("cqlvet");
    Run run = project.run(words.subList(1, words.size()).toArray(String[]::new));
    assertThat(run.status()).as(line + "\n" + run.err()).isLessThan(2);
    return run;
  }

  private static String pattern(List<String> shown) {
    return shown.isEmpty()
        ? "(?s).*"
        : shown.stream()
            .map(line ->
                line.strip().equals("...") ? ".*" : Pattern.quote(line.stripTrailing() + "\n"))
            .collect(joining("", "(?s)\n*", "\n*"));
  }

  private static Stream<Arguments> blocks(String language) throws IOException {
    Pattern fence = Pattern.compile("(?ms)^```" + language + "\n(.*?)^```$");
    List<Arguments> blocks = new ArrayList<>();
    for (Path page : pages()) {
      for (MatchResult block : fence.matcher(Files.readString(page)).results().toList()) {
        String first = block.group(1).lines().findFirst().orElseThrow();
        blocks.add(argumentSet(page.getFileName() + ": " + first, block.group(1)));
      }
    }
    return blocks.stream();
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(CHECKOUT.resolve("docs"))) {
      return Stream.concat(Stream.of(CHECKOUT.resolve("README.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md"))
          .toList();
    }
  }
}
