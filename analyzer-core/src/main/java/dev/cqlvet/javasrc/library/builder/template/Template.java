package dev.cqlvet.javasrc.library.builder.template;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.library.builder.chain.Fragment;
import dev.cqlvet.javasrc.library.builder.chain.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The CQL of one method, with its overloads parted by {@code " | "}: the first that fits is used.
 *
 * <p>{@code $term1} is the argument at index 1, as the {@link Notation} of that name writes it.
 * {@code $term1...} is a list of that argument and all after it, or of the members of a collection
 * there. {@code $id0~} is the same with dots, as in a keyspace and a table, leaving out nulls.
 */
public record Template(String pattern, Set<Trait> traits) {
  private enum Spread {
    NONE,
    LIST,
    PATH
  }

  private sealed interface Token {}

  private record Characters(String text) implements Token {}

  private record Placeholder(Notation notation, int index, Spread spread) implements Token {}

  public Template(String pattern, Trait... traits) {
    this(pattern, Set.of(traits));
  }

  /** The text for a call that has exactly the arguments of one overload. */
  public @Nullable Fragment fill(Invocation call) {
    for (int from = 0, end; from <= pattern.length(); from = end + 3) {
      end = pattern.indexOf(" | ", from);
      end = end < 0 ? pattern.length() : end;
      List<Token> tokens = tokens(pattern.substring(from, end));
      if (fits(tokens, call)) {
        return write(tokens, call);
      }
    }
    return null;
  }

  /** The fragment that is the call's receiver, with this text after it. */
  public @Nullable Fragment fillAfterReceiver(Invocation call) {
    Fragment suffix = fill(call);
    return suffix != null && call.receiver() instanceof Fragment start
        ? new Writer(call).add(start).add(suffix).fragment().as(start.type())
        : null;
  }

  /** The text of a template without overloads, which need not use all the arguments. */
  public Fragment fillPart(Invocation call) {
    return write(tokens(pattern), call);
  }

  private static List<Token> tokens(String form) {
    List<Token> tokens = new ArrayList<>();
    int at = 0;
    for (int sign = form.indexOf('$'); sign >= 0; sign = form.indexOf('$', at)) {
      int digit = sign + 1;
      while (!Character.isDigit(form.charAt(digit))) {
        digit++;
      }
      Spread spread =
          form.startsWith("...", digit + 1)
              ? Spread.LIST
              : form.startsWith("~", digit + 1) ? Spread.PATH : Spread.NONE;
      Notation notation =
          Notation.valueOf(form.substring(sign + 1, digit).toUpperCase(Locale.ROOT));
      tokens.add(new Characters(form.substring(at, sign)));
      tokens.add(new Placeholder(notation, form.charAt(digit) - '0', spread));
      at = digit + (spread == Spread.LIST ? 4 : spread == Spread.PATH ? 2 : 1);
    }
    tokens.add(new Characters(form.substring(at)));
    return tokens;
  }

  private static int arity(List<Token> tokens) {
    int arity = 0;
    for (Token token : tokens) {
      arity = token instanceof Placeholder each ? Math.max(arity, each.index + 1) : arity;
    }
    return arity;
  }

  private static boolean fits(List<Token> tokens, Invocation call) {
    int arity = arity(tokens);
    boolean variadic = false;
    for (Token token : tokens) {
      if (token instanceof Placeholder(Notation notation, int index, Spread spread)) {
        if (spread != Spread.NONE && index == arity - 1) {
          variadic = true;
        } else if (index >= call.count()
            || !(spread == Spread.NONE
                ? notation.fits(call.argument(index))
                : Members.isCollection(call.argument(index)))) {
          return false;
        }
      }
    }
    return variadic || call.count() == arity;
  }

  private Fragment write(List<Token> tokens, Invocation call) {
    Writer writer = new Writer(call);
    for (Token token : tokens) {
      switch (token) {
        case Characters(String text) -> writer.add(text);
        case Placeholder each when each.spread == Spread.NONE ->
            writer.add(each.notation.write(call.given(each.index), call));
        case Placeholder each -> {
          int end = each.index == arity(tokens) - 1 ? call.count() : each.index + 1;
          List<Argument> given = call.arguments().subList(each.index, end);
          if (each.spread == Spread.LIST) {
            writer.list(given, each.notation);
          } else {
            writer.path(given, each.notation);
          }
        }
      }
    }
    return writer.fragment().with(traits);
  }
}
