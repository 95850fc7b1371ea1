package dev.cqlvet.javasrc.library.builder;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.javasrc.library.builder.chain.Chain;
import dev.cqlvet.javasrc.library.builder.chain.Fragment;
import dev.cqlvet.javasrc.library.builder.chain.Slot;
import dev.cqlvet.javasrc.library.builder.chain.Step;
import dev.cqlvet.javasrc.library.builder.chain.Trait;
import dev.cqlvet.javasrc.library.builder.template.Members;
import dev.cqlvet.javasrc.library.builder.template.Template;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One line of a table: what a method does to a chain.
 *
 * @param arguments how they are taken
 * @param effect on the clauses that are there
 * @param parts the slots that it fills; the first template has all the arguments, and the overloads
 */
record Line(Arguments arguments, Step.Effect effect, List<Part> parts) {
  /** Which arguments one clause is made from. */
  enum Arguments {
    /** All those of the call. */
    ALL,
    /** One, of any number or of a collection. */
    EACH,
    /** The key and the value of an entry of a map. */
    ENTRIES,
    /** A member of one list, and its partner in another. */
    PAIRS
  }

  /** The text for one slot. */
  record Part(Slot slot, Template template) {}

  static Line adding(Slot slot, String pattern, Trait... traits) {
    return new Line(
        Arguments.ALL, Step.Effect.ADDS, List.of(new Part(slot, new Template(pattern, traits))));
  }

  static Line putting(Slot slot, String pattern) {
    return adding(slot, pattern).having(Step.Effect.REPLACES);
  }

  Line having(Step.Effect other) {
    return new Line(arguments, other, parts);
  }

  Line taking(Arguments other) {
    return new Line(other, effect, parts);
  }

  Line and(Slot slot, String pattern, Trait... traits) {
    List<Part> more = new ArrayList<>(parts);
    more.add(new Part(slot, new Template(pattern, traits)));
    return new Line(arguments, effect, more);
  }

  /** Changes a mutable receiver, or gives a changed copy of any other. */
  @Nullable Value update(Invocation call) {
    Chain next = apply(call);
    return next == null ? null : call.update(next);
  }

  /** Gives a new mutable chain, and leaves the receiver alone. */
  @Nullable Value copy(Invocation call) {
    Chain next = apply(call);
    return next == null ? null : call.allocate(next);
  }

  private @Nullable Chain apply(Invocation call) {
    return call.receiver() instanceof Chain chain
        ? apply(chain.continuedAt(call.at()), call)
        : null;
  }

  /** The chain after a call; null if the arguments are those of another overload. */
  @Nullable Chain apply(Chain chain, Invocation call) {
    List<Members.Group> groups =
        switch (arguments) {
          case ALL -> List.of(new Members.Group(call.arguments(), When.ALWAYS));
          case EACH -> Members.each(call);
          case ENTRIES -> call.count() == 1 ? Members.entries(call.given(0), call) : null;
          case PAIRS -> call.count() == 2 ? Members.pairs(call) : null;
        };
    if (groups == null) {
      return null;
    }
    List<Step> steps = new ArrayList<>();
    for (Members.Group group : groups) {
      List<Step> clauses = clauses(call.as(call.self(), call.name(), group.arguments()));
      if (clauses == null) {
        return null;
      }
      steps.addAll(Step.limited(clauses, group.when()));
    }
    return chain.with(steps);
  }

  private @Nullable List<Step> clauses(Invocation call) {
    List<Step> clauses = new ArrayList<>();
    String key = "";
    for (Part part : parts) {
      Fragment fragment =
          clauses.isEmpty() ? part.template.fill(call) : part.template.fillPart(call);
      if (fragment == null) {
        return null;
      }
      key = clauses.isEmpty() && effect == Step.Effect.REPLACES ? keyOf(fragment) : key;
      clauses.add(new Step.Clause(part.slot, fragment, effect, key, call.own()));
    }
    return clauses;
  }

  /** The first word names the column or the option. */
  private static String keyOf(Fragment clause) {
    String text = clause.text().characters();
    int end = text.startsWith("\"") ? text.indexOf('"', 1) + 1 : text.indexOf(' ');
    String word = end > 0 ? text.substring(0, end) : text;
    if (word.indexOf(MappedText.HOLE) >= 0) {
      return "";
    }
    return word.startsWith("\"") ? word.replace("\"", "") : word.toLowerCase(Locale.ROOT);
  }
}
