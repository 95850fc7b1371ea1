package dev.cqlvet.cli;

import dev.cqlvet.source.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words a mistake in the arguments, with what was probably meant. */
final class Slips {
  /** How many wrong characters still count as a slip of the fingers. */
  private static final int MOST_WRONG = 2;

  private Slips() {}

  /** Since {@code check} may be left out, a mistyped command would pass for a missing path. */
  static void refuseMistypedVerb(String word, Path directory) {
    if (!word.chars().allMatch(Character::isLetter) || Files.exists(directory.resolve(word))) {
      return;
    }
    List<String> commands =
        Stream.concat(
                Stream.of(Verb.values()).map(Verb::toString), Stream.of("--help", "--version"))
            .toList();
    Optional<String> hint = hint(word, commands);
    if (hint.isPresent()) {
      throw new CommandException("`" + word + "` is neither a command nor a path" + hint.get());
    }
  }

  /** A question about the word that was meant, if one is close. */
  private static Optional<String> hint(String typed, Collection<String> words) {
    return Spelling.nearest(typed, words)
        .filter(word ->
            word.startsWith(typed)
                || Spelling.distance(typed, word) <= Math.min(MOST_WRONG, typed.length() / 2))
        .map(word -> "; did you mean `" + word + "`?");
  }

  static String describe(ParameterException failure) {
    if (failure instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
      String typed = unmatched.getUnmatched().getFirst().split("=", 2)[0];
      Set<String> options = failure.getCommandLine().getCommandSpec().optionsMap().keySet();
      return "unknown option `" + typed + "`" + hint(typed, options).orElse("");
    }
    return String.valueOf(failure.getMessage());
  }
}
