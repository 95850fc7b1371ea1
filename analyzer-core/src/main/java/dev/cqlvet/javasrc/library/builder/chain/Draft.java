package dev.cqlvet.javasrc.library.builder.chain;

import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The clauses of a chain on one path through the code, and their text. */
final class Draft {
  private record Piece(Text text, Span at) {}

  private final Chain chain;
  private final Map<Slot, List<Step.Clause>> slots = new EnumMap<>(Slot.class);
  private @Nullable Slot open;

  Draft(Chain chain, List<Step.Clause> clauses) {
    this.chain = chain;
    clauses.forEach(this::add);
    if (chain.layout() == Layout.BATCH && traits().contains(Trait.COUNTER)) {
      Fragment kind = Fragment.of("COUNTER", chain.origin());
      slots.put(
          Slot.MODIFIER,
          List.of(new Step.Clause(Slot.MODIFIER, kind, Step.Effect.ADDS, "", chain.origin())));
    }
  }

  private void add(Step.Clause clause) {
    boolean completes = clause.effect() == Step.Effect.COMPLETES;
    Slot slot = completes && open != null ? open : clause.slot();
    open = clause.fragment().is(Trait.OPEN) ? slot : null;
    List<Step.Clause> earlier = slots.computeIfAbsent(slot, _ -> new ArrayList<>());
    if ((completes || clause.effect() == Step.Effect.EXTENDS) && !earlier.isEmpty()) {
      Step.Clause last = earlier.removeLast();
      Text longer = last.fragment().text().plus(clause.fragment().text());
      Fragment both = Fragment.holding(List.of(last.fragment(), clause.fragment()), longer);
      earlier.add(new Step.Clause(slot, both, last.effect(), last.key(), last.at()));
      return;
    }
    if (slot.holdsAlone(clause.fragment())
        || (earlier.size() == 1 && slot.holdsAlone(earlier.getFirst().fragment()))) {
      earlier.clear();
    } else if (clause.effect() == Step.Effect.REPLACES && !clause.key().isEmpty()) {
      earlier.removeIf(each -> each.key().equals(clause.key()));
    }
    earlier.add(clause);
  }

  boolean isFinished() {
    return open == null && chain.layout().isFinished(slots.keySet());
  }

  boolean fills(Slot slot) {
    return slots.containsKey(slot);
  }

  /** Those that its clauses pass on. The builder takes any conditional write for unsafe. */
  Set<Trait> traits() {
    List<Fragment> fragments = new ArrayList<>();
    slots.values().forEach(clauses -> clauses.forEach(each -> fragments.add(each.fragment())));
    Set<Trait> traits = Trait.passedOnBy(fragments);
    if (fills(Slot.CONDITIONS) || fills(Slot.IF_EXISTS)) {
      traits.add(Trait.UNSAFE);
    }
    return traits;
  }

  /** The text, in a style that holds unless the statement has a marker. */
  Text text(Pending.Style style) {
    return Pending.resolve(
        text(), traits().contains(Trait.MARKER) ? Pending.Style.LITERALS : style);
  }

  /** The text, with its {@link Pending} values. */
  Text text() {
    Section whole = new Section.Joined("", " ", "", List.of(chain.layout().sections(), Slot.REST));
    List<Piece> pieces = pieces(whole, chain.origin());
    return pieces.isEmpty()
        ? Text.generated("{}", chain.origin())
        : pieces.getFirst().text().withOrigin(chain.origin());
  }

  /** A keyword points at the call of the clause that follows it, and the first at the origin. */
  private List<Piece> pieces(Section section, @Nullable Span start) {
    return switch (section) {
      case Slot slot -> {
        List<Piece> pieces = new ArrayList<>();
        for (Step.Clause clause : slots.getOrDefault(slot, List.of())) {
          pieces.add(new Piece(clause.fragment().text(), clause.at()));
        }
        yield pieces;
      }
      case Section.Joined joined -> join(joined, start);
      case Section.Grouped(Slot slot) ->
          pieces(
              slots.getOrDefault(slot, List.of()).size() > 1 ? Section.brackets("", slot) : slot,
              null);
      case Section.Otherwise(Section usual, String characters) -> {
        List<Piece> pieces = pieces(usual, null);
        Span at = chain.origin();
        yield pieces.isEmpty() ? List.of(new Piece(Text.generated(characters, at), at)) : pieces;
      }
    };
  }

  private List<Piece> join(Section.Joined section, @Nullable Span start) {
    List<Piece> members = new ArrayList<>();
    for (Section member : section.members()) {
      members.addAll(
          pieces(member, section.opening().isEmpty() && members.isEmpty() ? start : null));
    }
    if (members.isEmpty()) {
      return List.of();
    }
    Span first = start != null ? start : members.getFirst().at();
    List<Text> texts = new ArrayList<>();
    write(section.opening(), first, texts);
    for (int i = 0; i < members.size(); i++) {
      write(i == 0 ? "" : section.separator(), members.get(i).at(), texts);
      texts.add(members.get(i).text());
    }
    write(section.closing(), members.getLast().at(), texts);
    return List.of(new Piece(Text.join(texts, first), first));
  }

  private static void write(String characters, Span at, List<Text> texts) {
    if (!characters.isEmpty()) {
      texts.add(Text.generated(characters, at));
    }
  }
}
