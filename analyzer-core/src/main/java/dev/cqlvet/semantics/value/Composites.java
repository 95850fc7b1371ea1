package dev.cqlvet.semantics.value;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Expr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The operands that are made of others: collections, vectors, tuples and user-defined values. */
final class Composites {
  private static final CqlType UNKNOWN = CqlType.Unknown.TYPE;

  private Composites() {}

  /** Checks each element of a collection once it is typed. */
  interface ElementRule extends UnaryOperator<Expr> {}

  /** {@code [a, b]}. */
  record Sequence(Term term, List<Operand> elements, ElementRule rule) implements Operand {
    @Override
    public Fit fit(CqlType type) {
      return switch (type) {
        case CqlType.ListType list -> all(elements, list.element());
        case CqlType.VectorType vector ->
            vector.dimension() == elements.size() ? all(elements, vector.element()) : Fit.NONE;
        default -> Fit.weakIf(!type.isKnown());
      };
    }

    @Override
    public Expr bind(Receiver receiver) {
      CqlType type =
          receiver.type().isKnown() ? receiver.type() : new CqlType.ListType(UNKNOWN, false);
      if (type instanceof CqlType.VectorType vector && vector.dimension() != elements.size()) {
        throw invalid(
            term.range(),
            "`"
                + receiver.name()
                + "` has "
                + vector.dimension()
                + " dimensions, but this vector has "
                + elements.size(),
            "give exactly " + vector.dimension() + " elements");
      }
      if (!(type instanceof CqlType.ListType || type instanceof CqlType.VectorType)) {
        throw receiver.mismatch(term, "a list");
      }
      // Markers may stand in a vector, and a list for an unknown column may be one.
      boolean isList = receiver.type() instanceof CqlType.ListType;
      return new Expr.Elements(
          elements.stream()
              .map(element -> element.bind(receiver.element()))
              .map(isList ? rule : Composites::present)
              .toList(),
          type,
          term);
    }

    @Override
    public Optional<CqlType> exactType() {
      return first(elements, Operand::exactType)
          .map(element -> new CqlType.ListType(element, false));
    }

    @Override
    public Optional<CqlType> likelyType() {
      return common(elements).map(element -> new CqlType.ListType(element, false));
    }
  }

  /** <code>{a, b}</code>, and <code>{}</code> for a map too. */
  record Members(Term term, List<Operand> elements, ElementRule rule) implements Operand {
    @Override
    public Fit fit(CqlType type) {
      return type instanceof CqlType.SetType set
          ? all(elements, set.element())
          : Fit.weakIf(!type.isKnown() || mayBe(type));
    }

    @Override
    public Expr bind(Receiver receiver) {
      CqlType type =
          receiver.type().isKnown() ? receiver.type() : new CqlType.SetType(UNKNOWN, false);
      if (type instanceof CqlType.SetType) {
        return new Expr.Elements(
            elements.stream().map(element -> element.bind(receiver.element())).map(rule).toList(),
            type,
            term);
      }
      if (!mayBe(type)) {
        throw receiver.mismatch(term, "a set");
      }
      return elements.isEmpty()
          ? new Expr.Entries(List.of(), type, term)
          : new Expr.Opaque(type, term);
    }

    /** A hole in braces may hold entries or fields. */
    private boolean mayBe(CqlType type) {
      boolean holes = elements.stream().allMatch(element -> element.term() instanceof Term.Hole);
      return holes
          && (type instanceof CqlType.MapType
              || (type instanceof CqlType.UserType && !elements.isEmpty()));
    }

    @Override
    public Optional<CqlType> exactType() {
      return first(elements, Operand::exactType)
          .map(element -> new CqlType.SetType(element, false));
    }

    @Override
    public Optional<CqlType> likelyType() {
      return common(elements).map(element -> new CqlType.SetType(element, false));
    }
  }

  /** <code>{key: value}</code>. */
  record Pairs(Term term, List<Operand> keys, List<Operand> values, ElementRule rule)
      implements Operand {
    @Override
    public Fit fit(CqlType type) {
      return type instanceof CqlType.MapType map
          ? all(keys, map.key()).and(all(values, map.value()))
          : Fit.weakIf(!type.isKnown() || mayBe(type));
    }

    @Override
    public Expr bind(Receiver receiver) {
      CqlType type =
          receiver.type().isKnown()
              ? receiver.type()
              : new CqlType.MapType(UNKNOWN, UNKNOWN, false);
      if (mayBe(type)) {
        return new Expr.Opaque(type, term);
      }
      if (!(type instanceof CqlType.MapType)) {
        throw receiver.mismatch(term, "a map");
      }
      return new Expr.Entries(
          IntStream.range(0, keys.size())
              .mapToObj(i ->
                  new Expr.Entry(
                      rule.apply(keys.get(i).bind(receiver.key())),
                      rule.apply(values.get(i).bind(receiver.element()))))
              .toList(),
          type,
          term);
    }

    /** A hole before a colon may be a field's name. */
    private boolean mayBe(CqlType type) {
      return type instanceof CqlType.UserType
          && keys.stream().anyMatch(key -> key.term() instanceof Term.Hole);
    }

    @Override
    public Optional<CqlType> likelyType() {
      return common(keys)
          .flatMap(key -> common(values).map(value -> new CqlType.MapType(key, value, false)));
    }
  }

  /** <code>{field: value}</code>. */
  record FieldValues(Term term, List<Name> names, List<Operand> values) implements Operand {
    @Override
    public Fit fit(CqlType type) {
      if (!(type instanceof CqlType.UserType user)) {
        return Fit.weakIf(!type.isKnown());
      }
      return Fit.weakIf(
          IntStream.range(0, names.size())
              .allMatch(i -> {
                int index = user.indexOf(names.get(i).value());
                return index < 0 || values.get(i).fit(user.fields().get(index).type()) != Fit.NONE;
              }));
    }

    @Override
    public Expr bind(Receiver receiver) {
      if (receiver.type().isKnown() && !(receiver.type() instanceof CqlType.UserType)) {
        throw receiver.mismatch(term, "a value of a user-defined type");
      }
      Map<String, Expr> given = new HashMap<>();
      for (int i = 0; i < names.size(); i++) {
        given.put(names.get(i).value(), values.get(i).bind(receiver.field(names.get(i))));
      }
      return receiver.type() instanceof CqlType.UserType user
              && names.stream().noneMatch(Name::hasHole)
          ? new Expr.Elements(
              user.fields().stream()
                  .map(field -> given.getOrDefault(field.name(), new Expr.Null(field.type(), term)))
                  .toList(),
              user,
              term)
          : new Expr.Opaque(receiver.type(), term);
    }
  }

  /**
   * {@code (a, b)}: a tuple, the fields of a user-defined value in order, or one value in brackets.
   */
  record Bracketed(Term term, List<Operand> elements) implements Operand {
    @Override
    public Fit fit(CqlType type) {
      if (!hasPositions(type)) {
        return elements.size() == 1 ? elements.getFirst().fit(type) : Fit.weakIf(!type.isKnown());
      }
      List<CqlType> parts = type.parts();
      return Fit.weakIf(
          elements.size() <= parts.size()
              && IntStream.range(0, elements.size())
                  .allMatch(i -> elements.get(i).fit(parts.get(i)) != Fit.NONE));
    }

    @Override
    public Expr bind(Receiver receiver) {
      if (elements.size() == 1 && !hasPositions(receiver.type())) {
        return elements.getFirst().bind(receiver);
      }
      CqlType type =
          receiver.type().isKnown()
              ? receiver.type()
              : new CqlType.TupleType(Collections.nCopies(elements.size(), UNKNOWN));
      List<CqlType> parts = type.parts();
      if (!hasPositions(type) || elements.size() > parts.size()) {
        throw receiver.mismatch(term, "a tuple of " + elements.size());
      }
      List<Expr> typed = new ArrayList<>();
      for (int i = 0;
          i < (type instanceof CqlType.UserType ? parts.size() : elements.size());
          i++) {
        typed.add(
            i < elements.size()
                ? elements.get(i).bind(receiver.part(receiver.name() + "[" + i + "]", parts.get(i)))
                : new Expr.Null(parts.get(i), term));
      }
      return new Expr.Elements(List.copyOf(typed), type, term);
    }

    @Override
    public Optional<CqlType> exactType() {
      return tuple(Operand::exactType);
    }

    @Override
    public Optional<CqlType> likelyType() {
      return tuple(Operand::likelyType);
    }

    @Override
    public boolean isVague() {
      return elements.stream().anyMatch(Operand::isVague);
    }

    private Optional<CqlType> tuple(Function<Operand, Optional<CqlType>> typeOf) {
      List<CqlType> types =
          elements.stream().flatMap(element -> typeOf.apply(element).stream()).toList();
      return types.size() == elements.size() && types.size() > 1
          ? Optional.of(new CqlType.TupleType(types))
          : Optional.empty();
    }

    private static boolean hasPositions(CqlType type) {
      return type instanceof CqlType.TupleType || type instanceof CqlType.UserType;
    }
  }

  /** Refuses null as an element. */
  static Expr present(Expr element) {
    if (element instanceof Expr.Null) {
      throw invalid(
          element.source().range(),
          "a collection or a vector cannot hold null",
          "leave the element out");
    }
    return element;
  }

  private static Fit all(List<Operand> operands, CqlType type) {
    return operands.stream().map(operand -> operand.fit(type)).reduce(Fit::and).orElse(Fit.WEAK);
  }

  private static Optional<CqlType> first(
      List<Operand> operands, Function<Operand, Optional<CqlType>> typeOf) {
    return operands.stream().flatMap(operand -> typeOf.apply(operand).stream()).findFirst();
  }

  /** The likely type of one of the operands that all the others suit. */
  private static Optional<CqlType> common(List<Operand> operands) {
    List<CqlType> types =
        operands.stream().flatMap(operand -> operand.likelyType().stream()).distinct().toList();
    return types.stream()
        .filter(type -> types.stream().allMatch(other -> Fit.of(other, type) != Fit.NONE))
        .findFirst();
  }
}
