package dev.cqlvet.analysis;

import dev.cqlvet.analysis.assembly.Assembly;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.ListedStatement;
import dev.cqlvet.analysis.result.ListedStatement.Status;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says how much of each statement was understood. */
record Listing(Program program, Predicate<String> isReported) {
  List<ListedStatement> statements() {
    return program.statements().stream()
        .filter(this::isWanted)
        .map(this::list)
        .sorted(Comparator.comparing(ListedStatement::written))
        .toList();
  }

  /** How many queries and writes are on a table whose definition was not found in full. */
  int withoutTable() {
    return (int)
        program.runs().stream()
            .filter(run -> !run.table().isComplete())
            .map(Run::written)
            .distinct()
            .filter(this::isWanted)
            .count();
  }

  private boolean isWanted(Written statement) {
    return isReported.test(statement.origin().file().path());
  }

  private ListedStatement list(Written statement) {
    MappedText text = statement.text();
    String holes =
        text.pieces().stream()
            .filter(MappedText.Hole.class::isInstance)
            .map(hole -> "`" + ((MappedText.Hole) hole).name() + "`")
            .distinct()
            .collect(Collectors.joining(", "));
    Status status = holes.isEmpty() ? Status.FULL : Status.PARTIAL;
    Optional<String> reason =
        holes.isEmpty() ? Optional.empty() : Optional.of("known only at run time: " + holes);
    if (statement.source().parsed() instanceof Parsed.Broken broken
        && broken.cause() != Parsed.Cause.SYNTAX) {
      status = Status.UNKNOWN;
      reason =
          Optional.of(
              broken.cause() == Parsed.Cause.LIMIT
                  ? broken.message()
                  : "evaluation stopped at " + holes);
    } else if (statement.verdict() instanceof Verdict.Unread unread
        && statement.source().syntax().isEmpty()) {
      status = Status.UNKNOWN;
      reason = Optional.of(unread.reason());
    }
    boolean hasText = text.text().chars().anyMatch(Character::isLetter);
    return new ListedStatement(
        statement.origin(),
        hasText ? Optional.of(text.display().strip()) : Optional.empty(),
        Assembly.tableOf(statement),
        status,
        reason,
        program.usesOf(statement).stream().flatMap(Listing::places).distinct().sorted().toList());
  }

  private static Stream<Span> places(JavaUse use) {
    Stream<Span> onItsWay = use.places().stream().skip(1).map(place -> place.span());
    return use.event() instanceof Event.Preparation prepared
        ? Stream.concat(onItsWay, Stream.of(prepared.at()))
        : onItsWay;
  }
}
