package dev.cqlvet.schema;

import dev.cqlvet.cql.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The type of a column or value. {@code toString} gives it as CQL. */
public sealed interface CqlType
    permits NativeType,
        CqlType.Container,
        CqlType.TupleType,
        CqlType.UserType,
        CqlType.VectorType,
        CqlType.Unknown {
  /** A list, set or map. */
  sealed interface Container extends CqlType {
    boolean frozen();
  }

  /** {@code list<element>}. */
  record ListType(CqlType element, boolean frozen) implements Container {
    @Override
    public String toString() {
      return spell("list<" + element + ">", this);
    }
  }

  /** {@code set<element>}. */
  record SetType(CqlType element, boolean frozen) implements Container {
    @Override
    public String toString() {
      return spell("set<" + element + ">", this);
    }
  }

  /** {@code map<key, value>}. */
  record MapType(CqlType key, CqlType value, boolean frozen) implements Container {
    @Override
    public String toString() {
      return spell("map<" + key + ", " + value + ">", this);
    }
  }

  /** {@code tuple<elements>}, which is always frozen. */
  record TupleType(List<CqlType> elements) implements CqlType {
    @Override
    public String toString() {
      return elements.stream()
          .map(CqlType::toString)
          .collect(Collectors.joining(", ", "tuple<", ">"));
    }
  }

  /** {@code vector<element, dimension>}. */
  record VectorType(CqlType element, int dimension) implements CqlType {
    @Override
    public String toString() {
      return "vector<" + element + ", " + dimension + ">";
    }
  }

  /** A user-defined type. */
  record UserType(String keyspace, String name, List<Field> fields, boolean frozen)
      implements CqlType {
    /** One field. */
    public record Field(String name, CqlType type) {}

    /** The position of a field, or -1. */
    public int indexOf(String field) {
      for (int i = 0; i < fields.size(); i++) {
        if (fields.get(i).name().equals(field)) {
          return i;
        }
      }
      return -1;
    }

    @Override
    public String toString() {
      return spell(Words.quoteType(name), this);
    }
  }

  /** A type of which nothing is known but, perhaps, how it was written. */
  record Unknown(String written) implements CqlType {
    /** The type of a column or value that was never declared. */
    public static final Unknown TYPE = new Unknown("unknown");

    @Override
    public String toString() {
      return written;
    }
  }

  default boolean isKnown() {
    return !(this instanceof Unknown);
  }

  /** Whether each element or field is a cell of its own: a collection or UDT that is not frozen. */
  default boolean isMultiCell() {
    return (this instanceof Container container && !container.frozen())
        || (this instanceof UserType user && !user.frozen());
  }

  /** The types directly inside this one. */
  default List<CqlType> parts() {
    return switch (this) {
      case ListType list -> List.of(list.element());
      case SetType set -> List.of(set.element());
      case MapType map -> List.of(map.key(), map.value());
      case TupleType tuple -> tuple.elements();
      case VectorType vector -> List.of(vector.element());
      case UserType user -> user.fields().stream().map(UserType.Field::type).toList();
      case NativeType _, Unknown _ -> List.of();
    };
  }

  /** Whether this type, or one at any depth inside it, passes the test. */
  default boolean contains(Predicate<CqlType> test) {
    if (test.test(this)) {
      return true;
    }
    for (CqlType part : parts()) {
      if (part.contains(test)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether it holds a duration, which has no order. The server does not look for one in sets, map
   * keys and vectors.
   */
  default boolean isUnordered() {
    return switch (this) {
      case NativeType scalar -> scalar == NativeType.DURATION;
      case MapType map -> map.value().isUnordered();
      case ListType _, TupleType _, UserType _ -> parts().stream().anyMatch(CqlType::isUnordered);
      case SetType _, VectorType _, Unknown _ -> false;
    };
  }

  /** This type with each type directly inside it replaced. */
  default CqlType mapParts(UnaryOperator<CqlType> change) {
    return switch (this) {
      case ListType list -> new ListType(change.apply(list.element()), list.frozen());
      case SetType set -> new SetType(change.apply(set.element()), set.frozen());
      case MapType map ->
          new MapType(change.apply(map.key()), change.apply(map.value()), map.frozen());
      case TupleType tuple -> new TupleType(tuple.elements().stream().map(change).toList());
      case VectorType vector -> new VectorType(change.apply(vector.element()), vector.dimension());
      case UserType user ->
          new UserType(
              user.keyspace(),
              user.name(),
              user.fields().stream()
                  .map(field -> new UserType.Field(field.name(), change.apply(field.type())))
                  .toList(),
              user.frozen());
      case NativeType _, Unknown _ -> this;
    };
  }

  /** This type, frozen at every depth. */
  default CqlType freeze() {
    return switch (mapParts(CqlType::freeze)) {
      case ListType list -> new ListType(list.element(), true);
      case SetType set -> new SetType(set.element(), true);
      case MapType map -> new MapType(map.key(), map.value(), true);
      case UserType user -> new UserType(user.keyspace(), user.name(), user.fields(), true);
      case CqlType other -> other;
    };
  }

  private static String spell(String inner, CqlType type) {
    return type.isMultiCell() ? inner : "frozen<" + inner + ">";
  }
}
