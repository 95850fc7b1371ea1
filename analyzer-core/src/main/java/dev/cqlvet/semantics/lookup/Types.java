package dev.cqlvet.semantics.lookup;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.ast.TypeName;
import dev.cqlvet.cql.print.DefinitionPrinter;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.semantics.Verdict;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Resolves types as they are written in a keyspace. */
public record Types(Catalog catalog, String keyspace) {
  /**
   * The greatest number of types in one type, which each level of user-defined types can multiply.
   */
  private static final int MAX_PARTS = 10_000;

  public Column column(ColumnDefinition definition) {
    return new Column(
        definition.name().value(),
        resolve(definition.type()),
        definition.isStatic() ? Column.Role.STATIC : Column.Role.REGULAR,
        false,
        definition.mask().map(DefinitionPrinter::mask));
  }

  public CqlType resolve(TypeName type) {
    return switch (type) {
      case TypeName.Builtin builtin -> NativeType.named(builtin.keyword()).orElseThrow();
      case TypeName.Named named -> userType(named);
      case TypeName.Custom custom -> TypeClasses.resolve(custom);
      case TypeName.Vector vector -> vector(vector);
      case TypeName.Generic generic ->
          generic.constructor() == TypeName.Constructor.FROZEN
              ? frozen(generic)
              : generic(generic, this::resolve);
    };
  }

  private CqlType frozen(TypeName.Generic type) {
    TypeName inner = type.arguments().getFirst();
    if (inner instanceof TypeName.Builtin) {
      throw new Refusal(
          Verdict.Kind.SYNTAX,
          type.range(),
          TermPrinter.print(inner) + " cannot be frozen",
          "remove frozen<>: it is for collections, tuples and user-defined types");
    }
    return frozenInside(inner);
  }

  private CqlType frozenInside(TypeName type) {
    if (type instanceof TypeName.Generic generic
        && generic.constructor() != TypeName.Constructor.FROZEN) {
      return generic(generic, this::frozenInside).freeze();
    }
    CqlType resolved = resolve(type);
    return resolved instanceof CqlType.Unknown(String written) && type instanceof TypeName.Named
        ? new CqlType.Unknown("frozen<" + written + ">")
        : resolved.freeze();
  }

  private CqlType generic(TypeName.Generic type, Function<TypeName, CqlType> resolver) {
    boolean tuple = type.constructor() == TypeName.Constructor.TUPLE;
    List<CqlType> parts = new ArrayList<>();
    for (TypeName argument : type.arguments()) {
      CqlType part = tuple ? frozenInside(argument) : resolver.apply(argument);
      if (part == NativeType.COUNTER) {
        throw invalid(
            argument.range(),
            "a counter cannot be inside a collection or a tuple",
            "use a bigint, or a counter column with the element in the primary key");
      }
      if (part.isMultiCell()) {
        throw invalid(
            argument.range(),
            part + " must be frozen to be inside a collection",
            "write frozen<" + part + ">");
      }
      parts.add(part);
    }
    if (parts.getFirst() == NativeType.DURATION
        && !tuple
        && type.constructor() != TypeName.Constructor.LIST) {
      throw invalid(
          type.range(),
          "durations have no order, so they cannot be in a set or be a map's keys",
          "use a list, or a bigint of milliseconds");
    }
    return switch (type.constructor()) {
      case LIST -> new CqlType.ListType(parts.getFirst(), false);
      case SET -> new CqlType.SetType(parts.getFirst(), false);
      case MAP -> new CqlType.MapType(parts.getFirst(), parts.getLast(), false);
      case TUPLE, FROZEN -> new CqlType.TupleType(List.copyOf(parts));
    };
  }

  private CqlType vector(TypeName.Vector type) {
    CqlType element = resolve(type.element());
    if (!(type.dimension() instanceof Term.Literal literal)) {
      return new CqlType.Unknown(TermPrinter.print(type));
    }
    BigInteger dimension = new BigInteger(literal.text());
    if (dimension.signum() <= 0 || dimension.bitLength() >= Integer.SIZE) {
      throw invalid(
          literal.range(),
          "a vector cannot have " + dimension + " dimensions",
          "give a positive number");
    }
    return new CqlType.VectorType(element, dimension.intValue());
  }

  private CqlType userType(TypeName.Named type) {
    Name name = type.name().name();
    String home = type.name().keyspace().map(Name::value).orElse(keyspace);
    if (!home.equals(keyspace) && !Schema.isVague(home) && !Schema.isVague(keyspace)) {
      throw invalid(
          type.range(),
          "a type of " + Refusal.name(home) + " cannot be used in " + Refusal.name(keyspace),
          "create the type in each keyspace that uses it");
    }
    Optional<CqlType.UserType> found =
        name.hasHole() ? Optional.empty() : catalog.type(home, name.value());
    if (found.isEmpty() && !name.hasHole() && catalog.isExhaustive(home)) {
      Stream<String> natives = Arrays.stream(NativeType.values()).map(NativeType::toString);
      throw Refusal.unknown(
          name,
          "there is no type " + Refusal.name(name),
          Stream.concat(
                  catalog.keyspace(home).types().stream().map(CqlType.UserType::name), natives)
              .toList());
    }
    return found
        .filter(user -> remainingAfter(user, MAX_PARTS) > 0)
        .map(CqlType.class::cast)
        .orElseGet(() -> new CqlType.Unknown(Words.quoteType(name.value())));
  }

  private static int remainingAfter(CqlType type, int budget) {
    int remaining = budget - 1;
    for (CqlType part : type.parts()) {
      remaining = remaining > 0 ? remainingAfter(part, remaining) : 0;
    }
    return remaining;
  }
}
