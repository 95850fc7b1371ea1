package dev.cqlvet.javasrc.library.builder.chain;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Weight;
import dev.cqlvet.source.Span;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A piece of CQL that a builder has made: a term, a selector, a relation, a data type. */
public record Fragment(JavaType type, Text text, Set<Trait> traits) implements Value.Opaque {
  public static Fragment of(Text text) {
    return new Fragment(JavaType.UNKNOWN, text, Set.of());
  }

  public static Fragment of(String characters, Span at) {
    return of(Text.generated(characters, at));
  }

  /** Syntax that is made from some values in a way that is not known. */
  public static Fragment unread(List<Value> sources, Span at) {
    Value made = Weight.computed("build", sources, JavaType.UNKNOWN, at);
    return of(Text.of(made, at)).with(Set.of(Trait.UNREAD));
  }

  /** A text that is made of the texts of some fragments. */
  public static Fragment holding(List<Fragment> inner, Text text) {
    return new Fragment(JavaType.UNKNOWN, text, Trait.passedOnBy(inner));
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  public Fragment as(JavaType other) {
    return new Fragment(other, text, traits);
  }

  public Fragment with(Set<Trait> more) {
    if (more.isEmpty()) {
      return this;
    }
    Set<Trait> all = EnumSet.copyOf(more);
    all.addAll(traits);
    if (more.contains(Trait.SAFE)) {
      all.removeAll(Set.of(Trait.UNSAFE, Trait.UNREAD));
    }
    return new Fragment(type, text, all);
  }
}
