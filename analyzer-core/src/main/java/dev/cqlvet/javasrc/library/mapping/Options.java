package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a library's options, or an annotation's attributes, add to a statement.
 *
 * @param type of the library's object, which picks the methods that it has
 * @param inText those that go into the text
 * @param settings the others
 */
public record Options(JavaType type, Map<Part, Clause> inText, List<Setting> settings)
    implements Value.Opaque {
  public static final Options NONE = of(JavaType.UNKNOWN);

  /** The options that are CQL. Each kind of statement takes those that suit it. */
  public enum Part {
    TTL,
    TIMESTAMP,
    IF_NOT_EXISTS,
    IF_EXISTS,
    IF,
    /** Options that could not be read, and so may be any of the others. */
    UNREAD
  }

  public static Options of(JavaType type) {
    return new Options(type, Map.of(), List.of());
  }

  public static Options of(List<Setting> settings) {
    return new Options(JavaType.UNKNOWN, Map.of(), settings);
  }

  /** The options that an argument holds. */
  public static Options in(Invocation call, Argument given) {
    return switch (call.machine().heap().content(given.value())) {
      case Options options -> options;
      case Value.Null _ -> NONE;
      default -> NONE.with(Part.UNREAD, Clause.unread(call, given));
    };
  }

  /** Whether nulls are written, and not left out. */
  public static Setting writesNulls(boolean written, Span at) {
    return new Setting(Setting.Option.WRITES_NULLS, new Value.Constant(written, at), at);
  }

  public static Setting idempotent(boolean is, Span at) {
    return new Setting(Setting.Option.IDEMPOTENT, new Value.Constant(is, at), at);
  }

  /** The consistency level of this name. */
  public static Setting consistency(String level, Span at) {
    Value named = new Value.Named(JavaType.of("ConsistencyLevel"), level);
    return new Setting(Setting.Option.CONSISTENCY, named, at);
  }

  public Options as(JavaType other) {
    return new Options(other, inText, settings);
  }

  public Options with(Part part, Clause clause) {
    return and(new Options(type, Map.of(part, clause), List.of()));
  }

  public Options with(Setting setting) {
    return and(new Options(type, Map.of(), List.of(setting)));
  }

  /** With a TTL or a timestamp. */
  public Options using(Part part, Clause amount, Span at) {
    return with(part, Clause.format(at, part + " %s", amount));
  }

  /** With the condition that the row exists, or that it does not. */
  public Options requiring(Part part, Span at) {
    return with(part, Clause.of(part == Part.IF_EXISTS ? "EXISTS" : "NOT EXISTS", at));
  }

  /** With the setting that a call gives, which is true if it has no argument. */
  public Options setting(Invocation call, Setting.Option option) {
    return with(
        new Setting(option, call.count() == 0 ? call.constant(true) : call.frozen(0), call.own()));
  }

  /** With a condition that a call asks for, if its flag is true or it has none. */
  public Value when(Invocation call, Part part, Function<Options, Value> result) {
    Options with = requiring(part, call.own());
    return call.count() == 0
        ? result.apply(with)
        : call.machine()
            .branch(call.frozen(0), call.own(), () -> result.apply(with), () -> result.apply(this));
  }

  /** These options, but for those that the others give too. */
  public Options and(Options others) {
    Map<Part, Clause> all = new EnumMap<>(Part.class);
    all.putAll(inText);
    all.putAll(others.inText);
    List<Setting> both = new ArrayList<>(settings);
    others.settings.forEach(later -> both.removeIf(it -> it.option() == later.option()));
    both.addAll(others.settings);
    return new Options(type, all, both);
  }

  public boolean has(Setting.Option option) {
    return settings.stream().anyMatch(setting -> setting.option() == option);
  }

  /** The clauses of those of these parts that are given. */
  public List<Clause> clauses(Part... wanted) {
    return Stream.of(wanted).map(inText::get).filter(Objects::nonNull).toList();
  }

  /** A statement with the settings. */
  public Statement applyTo(Statement statement) {
    Statement set =
        inText.containsKey(Part.UNREAD) ? statement.with(Statement.Gap.SETTINGS) : statement;
    for (Setting setting : settings) {
      set = set.with(setting);
    }
    return set;
  }
}
