package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.MappedText;
import java.util.List;
import java.util.OptionalLong;

/** Decides whether two values are certainly equal at run time, leaving aside where they stand. */
final class Sameness {
  private Sameness() {}

  @SuppressWarnings("ReferenceEquality")
  static boolean holds(Value a, Value b) {
    if (a == b) {
      return true;
    }
    if (a.getClass() != b.getClass()) {
      return b.number().isPresent() && a.number().equals(b.number());
    }
    return switch (a) {
      case Value.Null _ -> true;
      case Value.Constant x when b instanceof Value.Constant y ->
          x.value().equals(y.value()) || (x.number().isPresent() && x.number().equals(y.number()));
      case Value.Parameter x when b instanceof Value.Parameter y -> x.at().equals(y.at());
      case Value.Unknown x when b instanceof Value.Unknown y -> x.id() == y.id();
      case Value.Element x when b instanceof Value.Element y ->
          x.loop() == y.loop() && all(x.parts(), y.parts());
      case Value.Property x when b instanceof Value.Property y ->
          x.name().equals(y.name()) && holds(x.owner(), y.owner());
      case Value.Result x when b instanceof Value.Result y ->
          x.execution() == y.execution() && x.aspect() == y.aspect();
      case Value.Column x when b instanceof Value.Column y ->
          holds(x.column(), y.column()) && holds(x.row(), y.row());
      case Value.Time x when b instanceof Value.Time y ->
          x.unit() == y.unit() && holds(x.amount(), y.amount());
      case Value.Computed x when b instanceof Value.Computed y ->
          x.operator().equals(y.operator()) && all(x.operands(), y.operands());
      case Text x when b instanceof Text y ->
          x.length() == y.length() && sameCharacters(x, y) && all(x.parts(), y.parts());
      case Items x when b instanceof Items y && x.isExact() && y.isExact() ->
          all(x.parts(), y.parts());
      default -> a.equals(b);
    };
  }

  /** A number that is the same for values that are. */
  static int hash(Value value) {
    OptionalLong number = value.number();
    if (number.isPresent()) {
      return Long.hashCode(number.getAsLong());
    }
    return switch (value) {
      case Value.Computed it -> {
        int hash = it.operator().hashCode();
        for (Value operand : it.operands()) {
          hash = 31 * hash + hash(operand);
        }
        yield hash;
      }
      case Value.Unknown it -> it.id();
      case Value.Parameter it -> it.at().start();
      case Value.Property it -> 31 * it.name().hashCode() + hash(it.owner());
      case Value.Column it -> 31 * hash(it.column()) + hash(it.row());
      case Value.Element it -> it.loop();
      case Value.Result it -> it.execution();
      case Value.Named it -> it.name().hashCode();
      case Text it -> it.length();
      case Choice it -> it.alternatives().size();
      default -> 0;
    };
  }

  /** Most texts that are compared were cut alike from one literal, and are told by their pieces. */
  private static boolean sameCharacters(Text a, Text b) {
    for (int i = 0; i < Math.min(a.segments().size(), b.segments().size()); i++) {
      if (a.segments().get(i) instanceof Text.Known(MappedText.Piece x)
          && b.segments().get(i) instanceof Text.Known(MappedText.Piece y)) {
        if (!x.equals(y) && !x.text().equals(y.text())) {
          return x.text().length() != y.text().length() && a.characters().equals(b.characters());
        }
      } else if (a.segments().get(i) instanceof Text.Known
          || b.segments().get(i) instanceof Text.Known) {
        return a.characters().equals(b.characters());
      }
    }
    return true;
  }

  private static boolean all(List<Value> these, List<Value> those) {
    if (these.size() != those.size()) {
      return false;
    }
    for (int i = 0; i < these.size(); i++) {
      if (!holds(these.get(i), those.get(i))) {
        return false;
      }
    }
    return true;
  }
}
