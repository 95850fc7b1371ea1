package dev.cqlvet.javasrc.library.builder.template;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.builder.chain.Fragment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts a fragment together for one call. Its own characters point at that call. */
final class Writer {
  private final Invocation call;
  private final List<Fragment> parts = new ArrayList<>();

  Writer(Invocation call) {
    this.call = call;
  }

  Writer add(String characters) {
    return characters.isEmpty() ? this : add(Fragment.of(characters, call.own()));
  }

  Writer add(Fragment fragment) {
    parts.add(fragment);
    return this;
  }

  /** Adds the values that a variadic method is given; one hole if they are not known. */
  Writer list(List<Argument> given, Notation notation) {
    Optional<List<Argument>> members = Members.exactly(given, call);
    if (members.isEmpty()) {
      return add(Spellings.unread(given.getFirst(), call));
    }
    String separator = "";
    for (Argument member : members.get()) {
      add(separator).add(notation.write(member, call));
      separator = ", ";
    }
    return this;
  }

  /** Adds a qualified name. Where a qualifier is null, so is its dot. */
  void path(List<Argument> given, Notation notation) {
    List<Argument> names = Members.exactly(given, call).orElse(given);
    for (Argument qualifier : names.subList(0, Math.max(0, names.size() - 1))) {
      add(
          Spellings.each(
              qualifier,
              call,
              one ->
                  one.value() instanceof Value.Null
                      ? new Writer(call).fragment()
                      : new Writer(call).add(notation.write(one, call)).add(".").fragment()));
    }
    if (!names.isEmpty()) {
      add(notation.write(names.getLast(), call));
    }
  }

  Fragment fragment() {
    List<Text> texts = new ArrayList<>(parts.size());
    for (Fragment part : parts) {
      texts.add(part.text());
    }
    return Fragment.holding(parts, call.machine().strings().join(texts, call.own()));
  }
}
