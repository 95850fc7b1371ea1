package dev.cqlvet.javasrc.library.builder.chain;

import java.util.List;

/** A part of a {@link Layout}. One whose slots are all empty is left out. */
sealed interface Section permits Slot, Section.Joined, Section.Grouped, Section.Otherwise {
  /** The clauses of some sections, with a separator between each two. */
  record Joined(String opening, String separator, String closing, List<Section> members)
      implements Section {}

  /** The clauses of a slot, in brackets if there are several. */
  record Grouped(Slot slot) implements Section {}

  /** A section, or else some characters. */
  record Otherwise(Section section, String characters) implements Section {}

  static Section list(String opening, Section... members) {
    return new Joined(opening, ", ", "", List.of(members));
  }

  static Section brackets(String opening, Section... members) {
    return new Joined(opening + "(", ", ", ")", List.of(members));
  }

  static Section conjunction(String opening, Section... members) {
    return new Joined(opening, " AND ", "", List.of(members));
  }

  default Section orElse(String characters) {
    return new Otherwise(this, characters);
  }
}
