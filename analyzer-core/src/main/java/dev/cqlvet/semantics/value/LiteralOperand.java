package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.literal.Constants;
import dev.cqlvet.semantics.literal.Scalars;
import dev.cqlvet.semantics.literal.TupleText;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Scalar;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** A constant. */
record LiteralOperand(Term.Literal term, Constants constants) implements Operand {
  private static final int MAX_SHOWN = 40;

  @Override
  public Fit fit(CqlType type) {
    if (!(type instanceof NativeType scalar)) {
      return Fit.weakIf(!type.isKnown() || type instanceof CqlType.TupleType);
    }
    if (!suits(scalar)) {
      return Fit.NONE;
    }
    return scalar == natural() ? Fit.EXACT : Fit.WEAK;
  }

  @Override
  public Optional<CqlType> likelyType() {
    return Optional.of(natural());
  }

  @Override
  public Expr bind(Receiver receiver) {
    CqlType type = receiver.type();
    if (term.kind() == Term.Literal.Kind.FLOAT
        && Character.isDigit(term.text().charAt(term.text().length() - 1))
        && Double.isInfinite(Double.parseDouble(term.text()))) {
      throw Refusal.invalid(
          term.range(),
          shown() + " is too large for a double",
          "write Infinity, or a smaller number");
    }
    if (!type.isKnown()) {
      return read(natural()).orElseGet(() -> new Expr.Opaque(type, term));
    }
    if (type == NativeType.TINYINT
        && term.kind() == Term.Literal.Kind.BLOB
        && read(NativeType.BLOB).isPresent()) {
      // The server mistakes the type of a blob for tinyint, and stores its bytes unchecked.
      return new Expr.Opaque(type, term);
    }
    if (type instanceof NativeType scalar && suits(scalar)) {
      return read(scalar)
          .orElseThrow(() ->
              Refusal.invalid(
                  term.range(),
                  shown() + " is not a valid " + type + " for `" + receiver.name() + "`",
                  receiver.form()));
    }
    return asTuple(type).orElseThrow(() -> receiver.mismatch(term, description()));
  }

  /** The server reads a bare constant for a tuple as its bytes, or as the text of its parts. */
  private Optional<Expr> asTuple(CqlType type) {
    if (!(type instanceof CqlType.TupleType)) {
      return Optional.empty();
    }
    return term.kind() == Term.Literal.Kind.BLOB || term.hasHole()
        ? Optional.of(new Expr.Opaque(type, term))
        : new TupleText(term, constants).read(type, term.text());
  }

  private Optional<Expr> read(NativeType type) {
    if (term.hasHole()) {
      return Optional.of(new Expr.Opaque(type, term));
    }
    return constants.read(
        type, term.kind() == Term.Literal.Kind.BLOB ? term.text().substring(2) : term.text(), term);
  }

  private boolean suits(NativeType type) {
    boolean temporal =
        type == NativeType.DATE || type == NativeType.TIME || type == NativeType.TIMESTAMP;
    return switch (term.kind()) {
      case STRING ->
          temporal
              || type == NativeType.TEXT
              || type == NativeType.ASCII
              || type == NativeType.INET;
      case INTEGER -> temporal || type.isNumber() || type == NativeType.DURATION;
      case FLOAT -> type.isNumber() && !type.isInteger();
      case UUID -> type == NativeType.UUID || type == NativeType.TIMEUUID;
      case BOOLEAN -> type == NativeType.BOOLEAN;
      case BLOB -> type == NativeType.BLOB;
      case DURATION -> type == NativeType.DURATION;
    };
  }

  private NativeType natural() {
    String text = term.text();
    return switch (term.kind()) {
      case STRING -> Scalars.isAscii(text) ? NativeType.ASCII : NativeType.TEXT;
      case INTEGER ->
          Stream.of(NativeType.INT, NativeType.BIGINT)
              .filter(type -> Scalars.parse(type, text).isPresent())
              .findFirst()
              .orElse(NativeType.VARINT);
      case FLOAT -> isDouble(text) ? NativeType.DOUBLE : NativeType.DECIMAL;
      case UUID ->
          Scalars.parse(NativeType.TIMEUUID, text).isPresent()
              ? NativeType.TIMEUUID
              : NativeType.UUID;
      case BOOLEAN -> NativeType.BOOLEAN;
      case BLOB -> NativeType.BLOB;
      case DURATION -> NativeType.DURATION;
    };
  }

  private static boolean isDouble(String text) {
    return !(Scalars.parse(NativeType.DECIMAL, text).orElse(null)
            instanceof Scalar.Decimal(BigDecimal exact))
        || (Double.isFinite(exact.doubleValue())
            && exact.compareTo(BigDecimal.valueOf(exact.doubleValue())) == 0);
  }

  private String description() {
    return switch (term.kind()) {
      case STRING -> "a string";
      case INTEGER -> "a whole number";
      case FLOAT -> "a number with a fraction";
      case UUID -> "a UUID";
      case BOOLEAN -> "a boolean";
      case BLOB -> "a blob";
      case DURATION -> "a duration";
    };
  }

  private String shown() {
    String text = TermPrinter.print(term);
    return text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "…" : text;
  }
}
