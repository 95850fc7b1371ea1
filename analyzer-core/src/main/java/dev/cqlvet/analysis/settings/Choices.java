package dev.cqlvet.analysis.settings;

import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.RuleInfo;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.source.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The words that one setting takes, so that all front ends accept and refuse the same. */
public final class Choices<T> {
  /** A longer list would not fit the line of a message. */
  private static final int MOST_LISTED = 8;

  private final String what;
  private final Map<String, T> byName = new LinkedHashMap<>();

  private Choices(String what) {
    this.what = what;
  }

  /** Choices of a kind that messages call {@code what}, each known by a lower-case name. */
  public static <T> Choices<T> of(String what, List<? extends T> values, Function<T, String> name) {
    Choices<T> choices = new Choices<>(what);
    values.forEach(value -> choices.byName.put(name.apply(value), value));
    return choices;
  }

  public static Choices<Dialect> dialects() {
    return of("dialect", List.of(Dialect.values()), Dialect::id);
  }

  public static Choices<Level> levels() {
    return of("level", List.of(Level.values()), Level::toString);
  }

  /** The levels from which a scan may fail; empty for {@code never}. */
  public static Choices<Optional<Level>> thresholds() {
    return levelsOr("never");
  }

  /** The levels that a rule may have; empty for {@code off}. */
  public static Choices<Optional<Level>> ruleLevels() {
    return levelsOr("off");
  }

  public static <R extends RuleInfo> Choices<R> rules(List<R> rules) {
    return of("rule", rules, RuleInfo::id);
  }

  private static Choices<Optional<Level>> levelsOr(String none) {
    List<Optional<Level>> values = new ArrayList<>();
    for (Level level : Level.values()) {
      values.add(Optional.of(level));
    }
    values.add(Optional.empty());
    return of("level", values, level -> level.map(Level::toString).orElse(none));
  }

  public List<String> names() {
    return List.copyOf(byName.keySet());
  }

  /**
   * The choice with this name, in any letter case.
   *
   * @throws SettingsException if there is none, naming the nearest
   */
  public T named(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    T choice = byName.get(name);
    if (choice != null) {
      return choice;
    }
    String nearest =
        byName.keySet().stream()
            .filter(known -> known.startsWith(name))
            .findFirst()
            .or(() -> Spelling.nearest(name, byName.keySet()))
            .map(n -> "; did you mean `" + n + "`?")
            .orElse("");
    String all = byName.size() > MOST_LISTED ? "" : " (" + String.join(", ", names()) + ")";
    throw new SettingsException("unknown " + what + " `" + text + "`" + nearest + all);
  }
}
