package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A driver's statement object. Builders, mappers and repositories are lowered to one. In an event
 * its text holds no choice of known pieces any more: each variant has an event of its own.
 *
 * @param api the library
 * @param form how the values reach the server
 * @param text the CQL: empty for a batch, and a lone hole where a statement could not be read
 * @param bindings in the order given; a later one for a marker replaces an earlier
 * @param settings in the order given, those of the prepared statement first
 * @param members of a batch
 * @param gaps what unread code may have added
 * @param steps where it was prepared, and where it was bound
 */
public record Statement(
    Api api,
    Form form,
    Text text,
    List<Binding> bindings,
    List<Setting> settings,
    List<Member> members,
    Set<Gap> gaps,
    List<Step> steps) {

  /** The kinds of statement object. */
  public enum Form {
    SIMPLE,
    PREPARED,
    BOUND,
    LOGGED_BATCH,
    UNLOGGED_BATCH,
    COUNTER_BATCH,
    /** A batch whose type is known only at run time. */
    BATCH;

    public boolean isBatch() {
      return compareTo(LOGGED_BATCH) >= 0;
    }
  }

  /** What is not known in full. Only where there is no gap does absence count as evidence. */
  public enum Gap {
    BINDINGS,
    SETTINGS,
    MEMBERS,
    /** Tests chose the text's pieces, and this combination of them may never occur. */
    VARIANT
  }

  /** A statement in a batch, and the call that added it. */
  public record Member(Statement statement, Span added, When when) implements When.Limited<Member> {
    @Override
    public Member only(When other) {
      return new Member(statement, added, other);
    }
  }

  /** A call on a statement's way to the server; a project's wrapper around one counts too. */
  public record Step(Kind kind, Span at) {
    /** What the call does. */
    public enum Kind {
      PREPARED,
      BOUND,
      RUN
    }
  }

  public static Statement of(Api api, Form form, Text text) {
    return new Statement(api, form, text, List.of(), List.of(), List.of(), Set.of(), List.of());
  }

  /** Where its text, chain or annotation starts. */
  public Span origin() {
    return text.origin();
  }

  /** Whether nothing at all is known of its text. */
  public boolean isUnread() {
    return text.segments().size() == 1
        && text.segments().getFirst() instanceof Text.Hole hole
        && hole.value().parts().stream().noneMatch(Text.class::isInstance);
  }

  /** The last setting of an option. It holds on every path only if its {@code when} says so. */
  public Optional<Setting> setting(Setting.Option option) {
    return settings.reversed().stream().filter(each -> each.option() == option).findFirst();
  }

  public Statement as(Form other) {
    return new Statement(api, other, text, bindings, settings, members, gaps, steps);
  }

  public Statement withText(Text other) {
    return new Statement(api, form, other, bindings, settings, members, gaps, steps);
  }

  public Statement withParts(List<Binding> bound, List<Setting> set, List<Member> added) {
    return new Statement(api, form, text, bound, set, added, gaps, steps);
  }

  public Statement with(Binding binding) {
    return withParts(plus(bindings, binding), settings, members);
  }

  public Statement with(Setting setting) {
    return withParts(bindings, plus(settings, setting), members);
  }

  public Statement with(Member member) {
    return withParts(bindings, settings, plus(members, member));
  }

  public Statement with(Step step) {
    return new Statement(api, form, text, bindings, settings, members, gaps, plus(steps, step));
  }

  public Statement with(Gap gap) {
    Set<Gap> more = EnumSet.of(gap);
    more.addAll(gaps);
    return new Statement(api, form, text, bindings, settings, members, more, steps);
  }

  /** The statement after code that was not read has had it. */
  public Statement exposed() {
    return with(Gap.BINDINGS).with(Gap.SETTINGS).with(Gap.MEMBERS);
  }

  private static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return Collections.unmodifiableList(longer);
  }
}
