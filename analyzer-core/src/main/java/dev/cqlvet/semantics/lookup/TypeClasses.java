package dev.cqlvet.semantics.lookup;

import static java.util.Map.entry;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.TypeName;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.Verdict;
import java.util.Map;

/** Resolves a type that is given as the name of its class, in single quotes. */
final class TypeClasses {
  private static final String PACKAGE = "org.apache.cassandra.db.marshal.";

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
    NativeType known = NATIVE.get(name);
    if (known != null) {
      return known;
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
}
