package dev.cqlvet.javasrc.library.builder.template;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.builder.chain.Fragment;
import dev.cqlvet.javasrc.library.builder.chain.Trait;
import dev.cqlvet.javasrc.value.Choices;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** The ways in which a builder writes an argument. A {@link Template} names them in lower case. */
enum Notation {
  /** A name as it is given. */
  ID,
  /** The same, or a selector. */
  SELECTOR,
  /** The same for driver 3, which quotes a name that is not one word. */
  NAME,
  /** A fragment that a builder has made. */
  TERM,
  /** A term, in brackets if it is a sum. */
  FACTOR,
  /** A term, in brackets if it is a sum or a product. */
  OPERAND,
  /** A Java value as a constant. */
  LITERAL,
  /** A value whose text a codec decides. */
  ENCODED,
  /** A number or a marker. */
  COUNT,
  /** A value or a fragment, as driver 3 takes it: see {@link Pending}. */
  VALUE,
  /** A list of just that value. */
  LIST,
  /** A set of just that value. */
  SET,
  /** The values of a list in brackets, or a marker for them all. */
  TUPLE,
  /** A lone marker, which after IN stands for the whole list. */
  MARKER,
  /** A collection whose members are not known, as one hole. */
  UNLISTED,
  TYPE,
  /** Characters as they are, or the name of an enum's constant. */
  RAW,
  /** The name of an enum's constant, as a string in lower case. */
  KEYWORD,
  /** The value of an option of a table or a keyspace. */
  OPTION,
  /** The entries of a map of options, without their braces. */
  ENTRIES,
  /** Writes nothing, and fits only {@code true}. */
  TRUE,
  FALSE,
  NULL,
  /** Writes nothing. */
  IGNORED;

  /** Whether an overload that uses it can be the one that is called. */
  boolean fits(Value value) {
    String type = value.type().simpleName();
    return switch (this) {
      case ID ->
          !(value instanceof Fragment
              || Members.isCollection(value)
              || type.equals("Term")
              || type.equals("Selector"));
      case NULL -> value instanceof Value.Null;
      case COUNT -> !(value instanceof Value.Null);
      case MARKER -> type.equals("BindMarker");
      case UNLISTED ->
          value instanceof Items items
              ? !items.isExact()
              : Members.isCollection(value) || type.endsWith("Map") || !value.type().isKnown();
      case TRUE, FALSE -> value instanceof Value.Constant flag && flag.value().equals(this == TRUE);
      default -> true;
    };
  }

  Fragment write(Argument given, Invocation call) {
    Value content = call.machine().heap().content(given.value());
    boolean isData =
        this == LITERAL || this == VALUE || this == LIST || this == SET || this == ENCODED;
    Argument argument =
        new Argument(isData ? content : Choices.withoutNull(content), given.at(), given.label());
    // A choice among plain values is still one statement; one among names or fragments is several.
    boolean isOne =
        (isData || this == COUNT || this == UNLISTED)
            && argument.value().parts().stream().noneMatch(Fragment.class::isInstance);
    return isOne
        ? writeOne(argument, call)
        : Spellings.each(argument, call, one -> writeOne(one, call));
  }

  private Fragment writeOne(Argument argument, Invocation call) {
    return switch (this) {
      case ID, SELECTOR -> Spellings.identifier(argument, call);
      case NAME -> Spellings.name(argument, call);
      case TERM, MARKER -> Spellings.term(argument, call);
      case FACTOR -> bracketed(Spellings.term(argument, call), Set.of(Trait.SUM), call);
      case OPERAND ->
          bracketed(Spellings.term(argument, call), Set.of(Trait.SUM, Trait.PRODUCT), call);
      case LITERAL, COUNT -> Literals.literal(argument, call);
      case ENCODED -> Literals.hole(argument, call);
      case VALUE -> Literals.value(argument, call);
      case LIST -> Literals.value(singleton("java.util.List", argument), call);
      case SET -> Literals.value(singleton("java.util.Set", argument), call);
      case TUPLE -> Literals.tuple(argument, call);
      case UNLISTED -> Spellings.unread(argument, call);
      case TYPE -> Spellings.type(argument, call);
      case KEYWORD -> Spellings.keyword(argument, call);
      case RAW -> Spellings.raw(argument, call);
      case OPTION -> Literals.option(argument, call);
      case ENTRIES -> Literals.entries(argument, OPTION, call);
      case TRUE, FALSE, NULL, IGNORED -> new Writer(call).fragment();
    };
  }

  private static Fragment bracketed(Fragment term, Set<Trait> weaker, Invocation call) {
    return Collections.disjoint(term.traits(), weaker)
        ? term
        : new Writer(call).add("(").add(term).add(")").fragment();
  }

  private static Argument singleton(String collection, Argument member) {
    Value value = member.value();
    return new Argument(
        Items.of(JavaType.of(collection, value.type()), List.of(value)),
        member.at(),
        member.label());
  }
}
