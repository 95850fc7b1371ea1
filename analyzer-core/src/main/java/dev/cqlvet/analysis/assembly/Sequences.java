package dev.cqlvet.analysis.assembly;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the scripts that run one after another: those of a directory that are named by version. */
final class Sequences {
  private static final Pattern SURELY_UNDOING =
      Pattern.compile(
          "(?i)(?:^|/)(?:(?:down|rollback|undo|revert)s?/[^/]*|u\\d[\\d._]*__[^/]*)$|[./]down\\.[^/]*$");
  private static final Pattern UNDOING_WORD =
      Pattern.compile("[._-](?:down|rollback|undo|revert)(?!.*[._-]up$)(?:[._-]|$)");

  private static final Comparator<ParsedScript> BY_VERSION =
      Comparator.comparing(script -> script.migration().orElseThrow(), Migration.ORDER);

  /**
   * What two scripts of a directory have in common: how they start, and a version or a description.
   */
  private record Likeness(String series, String opening, Object partOfName) {}

  private record Step(String series, List<BigInteger> version) {}

  private Sequences() {}

  /** Each directory's migrations in version order, and each other script alone. */
  static List<Sequence> of(List<ParsedScript> scripts) {
    Set<String> undoing = undoing(scripts);
    Set<String> rivals =
        rivals(scripts.stream().filter(each -> !undoing.contains(each.file().path())).toList());
    Map<String, List<ParsedScript>> groups = new LinkedHashMap<>();
    List<Sequence> backward = new ArrayList<>();
    for (ParsedScript script : scripts) {
      String path = script.file().path();
      if (undoing.contains(path)) {
        backward.add(new Sequence(script.forward(), Sequence.Direction.BACKWARD, false));
      } else {
        String group =
            script
                .migration()
                .filter(_ -> !rivals.contains(path))
                .map(Migration::series)
                .orElse(path);
        groups.computeIfAbsent(group, _ -> new ArrayList<>()).add(script);
      }
      backward.add(new Sequence(script.backward(), Sequence.Direction.BACKWARD, false));
    }
    return Stream.concat(groups.values().stream().map(Sequences::join), backward.stream())
        .filter(sequence -> !sequence.statements().isEmpty())
        .toList();
  }

  /** A word such as "revert" may describe a step forward, unless another script has its version. */
  private static Set<String> undoing(List<ParsedScript> scripts) {
    Map<Step, Integer> counts = new HashMap<>();
    scripts.forEach(
        script -> script.migration().ifPresent(it -> counts.merge(stepOf(it), 1, Integer::sum)));
    Set<String> undoing = new HashSet<>(teardowns(scripts));
    for (ParsedScript script : scripts) {
      String path = script.file().path();
      script
          .migration()
          .filter(it ->
              SURELY_UNDOING.matcher(path).find()
                  || (counts.getOrDefault(stepOf(it), 0) > 1
                      && UNDOING_WORD.matcher(it.description()).find()))
          .ifPresent(_ -> undoing.add(path));
    }
    return undoing;
  }

  /** The last scripts of their series that leave nothing for an application to use. */
  private static List<String> teardowns(List<ParsedScript> scripts) {
    Map<String, ParsedScript> last = new HashMap<>();
    for (ParsedScript script : scripts) {
      script
          .migration()
          .ifPresent(it -> last.merge(it.series(), script, BinaryOperator.maxBy(BY_VERSION)));
    }
    return last.values().stream()
        .filter(ParsedScript::tearsDown)
        .map(script -> script.file().path())
        .toList();
  }

  private static Step stepOf(Migration migration) {
    return new Step(migration.series(), migration.version());
  }

  /** The scripts that are run in place of each other: one for each release, or each environment. */
  private static Set<String> rivals(List<ParsedScript> scripts) {
    Map<Likeness, String> first = new HashMap<>();
    Set<String> rivals = new HashSet<>();
    for (ParsedScript script : scripts) {
      for (Likeness likeness : likenesses(script)) {
        String other = first.putIfAbsent(likeness, script.file().path());
        if (other != null) {
          rivals.addAll(List.of(other, script.file().path()));
        }
      }
    }
    return rivals;
  }

  private static List<Likeness> likenesses(ParsedScript script) {
    return script
        .migration()
        .flatMap(it ->
            script
                .opening()
                .map(opening ->
                    List.of(
                        new Likeness(it.series(), opening, it.version()),
                        new Likeness(it.series(), opening, it.description()))))
        .orElse(List.of());
  }

  private static Sequence join(List<ParsedScript> group) {
    return new Sequence(
        group.stream().sorted(BY_VERSION).flatMap(script -> script.forward().stream()).toList(),
        Sequence.Direction.FORWARD,
        group.stream().anyMatch(ParsedScript::includesOthers));
  }
}
