package dev.cqlvet.javasrc.library.builder.chain;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What a builder notes about a fragment, besides its text. */
public enum Trait {
  /** The builder takes a write that holds it for not idempotent. */
  UNSAFE,
  /** The builder takes it for idempotent, whatever it holds. */
  SAFE,
  /** Code that was not read made it, so it may be unsafe. */
  UNREAD,
  /** It holds a marker, after which driver 3 spells out all values. */
  MARKER,
  /** It changes a counter, which picks the kind of a batch on driver 3. */
  COUNTER,
  /** It waits for the call that completes it, as a column does for its operator. */
  OPEN,
  /** Its outermost operator is {@code +} or {@code -}. */
  SUM,
  /** Its outermost operator is {@code *}, {@code /} or {@code %}. */
  PRODUCT;

  /** The traits of whatever holds these fragments. */
  static Set<Trait> passedOnBy(List<Fragment> fragments) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    for (Fragment each : fragments) {
      traits.addAll(each.traits());
    }
    traits.removeAll(EnumSet.of(SAFE, OPEN, SUM, PRODUCT));
    return traits;
  }
}
