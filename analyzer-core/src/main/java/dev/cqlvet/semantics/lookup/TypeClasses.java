package dev.cqlvet.semantics.lookup;

import static java.util.Map.entry;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.TypeName;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Resolves a type that is given as the name of its class, in single quotes. */
final class TypeClasses {
  private static final String PACKAGE = "org.apache.cassandra.db.marshal.";

  /** Bounds the nesting, which the parser of statements cannot see inside a string. */
  private static final int MAX_LENGTH = 1_000;

  private static final Map<String, NativeType> NATIVE =
      Map.ofEntries(
          entry("AsciiType", NativeType.ASCII),
          entry("BooleanType", NativeType.BOOLEAN),
          entry("ByteType", NativeType.TINYINT),
          entry("BytesType", NativeType.BLOB),
          entry("CounterColumnType", NativeType.COUNTER),
          entry("DecimalType", NativeType.DECIMAL),
          entry("DoubleType", NativeType.DOUBLE),
          entry("DurationType", NativeType.DURATION),
          entry("FloatType", NativeType.FLOAT),
          entry("InetAddressType", NativeType.INET),
          entry("Int32Type", NativeType.INT),
          entry("IntegerType", NativeType.VARINT),
          entry("LongType", NativeType.BIGINT),
          entry("ShortType", NativeType.SMALLINT),
          entry("SimpleDateType", NativeType.DATE),
          entry("TimeType", NativeType.TIME),
          entry("TimeUUIDType", NativeType.TIMEUUID),
          entry("TimestampType", NativeType.TIMESTAMP),
          entry("UTF8Type", NativeType.TEXT),
          entry("UUIDType", NativeType.UUID));

  private TypeClasses() {}

  /** Any other class may be installed, as DataStax Enterprise's {@code PointType} is. */
  static CqlType resolve(TypeName.Custom type) {
    String name = type.className().replace(PACKAGE, "");
    Optional<CqlType> known = name.length() > MAX_LENGTH ? Optional.empty() : known(name);
    if (known.isPresent()) {
      return known.get();
    }
    if (name.matches("\\w+") && !name.endsWith("Type")) {
      throw new Refusal(
          Verdict.Kind.SYNTAX,
          type.range(),
          Words.string(name) + " is not the class of a type",
          "write the type without quotes");
    }
    return new CqlType.Unknown(TermPrinter.print(type));
  }

  /** A class that CQL has a name for, such as {@code ListType(Int32Type)}. */
  private static Optional<CqlType> known(String written) {
    int open = written.indexOf('(');
    if (open < 0 || !written.endsWith(")")) {
      return Optional.ofNullable(NATIVE.get(written));
    }
    String name = written.substring(0, open);
    List<String> arguments = arguments(written.substring(open + 1, written.length() - 1));
    List<CqlType> parts =
        arguments.stream()
            .flatMap(argument -> known(argument).stream())
            .map(CqlType::freeze)
            .toList();
    if (name.equals("VectorType")
        && arguments.size() == 2
        && parts.size() == 1
        && arguments.getLast().matches("[1-9]\\d{0,8}")) {
      return Optional.of(
          new CqlType.VectorType(parts.getFirst(), Integer.parseInt(arguments.getLast())));
    }
    if (parts.size() < arguments.size()) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        switch (name) {
          case String _ when parts.isEmpty() -> NATIVE.get(name);
          case "TupleType" -> new CqlType.TupleType(parts);
          case String _ when name.equals("MapType") && parts.size() == 2 ->
              new CqlType.MapType(parts.getFirst(), parts.getLast(), false);
          case String _ when parts.size() > 1 -> null;
          case "ListType" -> new CqlType.ListType(parts.getFirst(), false);
          case "SetType" -> new CqlType.SetType(parts.getFirst(), false);
          case "FrozenType" -> parts.getFirst();
          default -> null;
        });
  }

  /** Splits at the commas outside brackets. */
  private static List<String> arguments(String list) {
    List<String> arguments = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i < list.length(); i++) {
      switch (list.charAt(i)) {
        case '(' -> depth++;
        case ')' -> depth--;
        case ',' -> {
          if (depth == 0) {
            arguments.add(list.substring(start, i).strip());
            start = i + 1;
          }
        }
        default -> {}
      }
    }
    if (!list.isBlank()) {
      arguments.add(list.substring(start).strip());
    }
    return arguments;
  }
}
