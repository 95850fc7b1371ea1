package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Expr;
import java.util.Optional;

/** A term whose type depends on what receives it. */
interface Operand {
  Term term();

  Fit fit(CqlType type);

  /** Types the term, or refuses it. */
  Expr bind(Receiver receiver);

  /** The type that it has wherever it stands, if there is one. */
  default Optional<CqlType> exactType() {
    return Optional.empty();
  }

  /** The type that it has where nothing says otherwise. */
  default Optional<CqlType> likelyType() {
    return exactType();
  }

  /** Whether its type is unknown to us, though not to the server. */
  default boolean isVague() {
    return exactType().filter(type -> type.contains(CqlType.Unknown.class::isInstance)).isPresent();
  }

  /** A selector whose type is settled. */
  record Typed(Expr expr) implements Operand {
    @Override
    public Term term() {
      return expr.source();
    }

    @Override
    public Fit fit(CqlType type) {
      return Fit.of(expr.type(), type);
    }

    @Override
    public Expr bind(Receiver receiver) {
      return expr;
    }

    @Override
    public Optional<CqlType> exactType() {
      return Optional.of(expr.type());
    }
  }

  /** A marker, a hole or null, which suit any type. */
  record Open(Term term, Context context) implements Operand {
    @Override
    public Fit fit(CqlType type) {
      return Fit.weakIf(!(term instanceof Term.Null && type == NativeType.COUNTER));
    }

    @Override
    public Expr bind(Receiver receiver) {
      if (term instanceof Term.Marker marker) {
        context.bind(marker, receiver.name(), receiver.type(), receiver.column());
        return new Expr.Bound(marker.index(), receiver.type(), term);
      }
      if (term instanceof Term.Hole) {
        context.meetHole();
        return new Expr.Opaque(receiver.type(), term);
      }
      if (receiver.type() == NativeType.COUNTER) {
        throw Refusal.invalid(
            term.range(), "a counter cannot be given null", "add a number to it, or DELETE it");
      }
      return new Expr.Null(receiver.type(), term);
    }

    @Override
    public Optional<CqlType> exactType() {
      return term instanceof Term.Hole ? Optional.of(CqlType.Unknown.TYPE) : Optional.empty();
    }
  }

  /** {@code (type) value}. */
  record Hinted(Term term, CqlType type, Operand value, Context context) implements Operand {
    @Override
    public Fit fit(CqlType receiver) {
      return Fit.of(type, receiver);
    }

    @Override
    public Expr bind(Receiver receiver) {
      if (value.fit(type) == Fit.NONE) {
        throw Refusal.invalid(
            term.range(),
            "this value is not of the type " + type + " that it is marked with",
            "a type in brackets converts nothing: use CAST, or change the value");
      }
      boolean frozenOtherwise =
          receiver.column().isPresent()
              && receiver.type().isKnown()
              && type.isKnown()
              && receiver.type().isMultiCell() != type.isMultiCell();
      if (fit(receiver.type()) == Fit.NONE
          || (frozenOtherwise && !context.allows(Leniency.QUIRKS))) {
        throw receiver.mismatch(term, "of type " + type);
      }
      return value.bind(
          receiver.type().isKnown() && !isVague()
              ? receiver
              : receiver.part(receiver.name(), type));
    }

    @Override
    public Optional<CqlType> exactType() {
      return Optional.of(type);
    }
  }
}
