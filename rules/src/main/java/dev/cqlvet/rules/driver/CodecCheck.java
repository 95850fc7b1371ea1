package dev.cqlvet.rules.driver;

import dev.cqlvet.analysis.model.Codecs;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.source.MappedText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells where a driver certainly has no codec between a Java type and a CQL type. */
record CodecCheck(Api api, List<JavaType> registered, Set<String> enums) {
  /** What an older Spring, which is not told from a newer, can bind besides. */
  private static final List<JavaType> ONLY_DRIVER_3 =
      Stream.of(
              "java.util.Date",
              "java.sql.Date",
              "java.sql.Timestamp",
              "com.datastax.driver.core.LocalDate")
          .map(JavaType::of)
          .toList();

  /** Mappers and Spring convert the values themselves. */
  static Optional<CodecCheck> of(Api api, Program program) {
    return api == Api.DRIVER_3 || api == Api.DRIVER_4
        ? Optional.of(new CodecCheck(api, program.java().codecs(), program.java().enums()))
        : Optional.empty();
  }

  /** Spring's CqlTemplate hands the values for a {@code ?} to the driver as they are. */
  static Optional<CodecCheck> of(JavaUse use, Program program) {
    boolean isPlain =
        use.statement().api() == Api.SPRING
            && use.statement().form() == Statement.Form.BOUND
            && use.written().text().pieces().stream()
                .noneMatch(
                    piece -> piece instanceof MappedText.Generated && piece.text().contains("?"));
    return isPlain
        ? Optional.of(
            new CodecCheck(
                Api.DRIVER_4,
                Stream.concat(program.java().codecs().stream(), ONLY_DRIVER_3.stream()).toList(),
                program.java().enums()))
        : of(use.statement().api(), program);
  }

  /**
   * Only the JDK's value types and enums are judged: any other may be a supertype, or have a codec.
   */
  boolean fails(JavaType java, CqlType cql) {
    CqlType usual = Codecs.usualType(java);
    if (isRegistered(java) || !usual.isKnown()) {
      return !isRegistered(java) && cql.isKnown() && hasNoCodec(java);
    }
    return switch (cql) {
      case NativeType wanted -> !Codecs.javaTypeOf(wanted, api).equals(java.unboxed().name());
      case CqlType.Container wanted ->
          usual.getClass() != wanted.getClass()
              || IntStream.range(0, wanted.parts().size())
                  .anyMatch(i -> fails(java.argument(i), wanted.parts().get(i)));
      case CqlType.TupleType _, CqlType.UserType _ -> true;
      case CqlType.VectorType _, CqlType.Unknown _ -> false;
    };
  }

  /**
   * A simple statement's values are encoded by their Java type alone, and the server checks their
   * size.
   */
  boolean failsUnprepared(JavaType java, CqlType cql) {
    if (!(Codecs.usualType(java) instanceof NativeType sent) || isRegistered(java)) {
      return !isRegistered(java) && hasNoCodec(java);
    }
    return fails(java, sent)
        || (cql instanceof NativeType wanted
            && width(sent) > 0
            && width(wanted) > 0
            && width(sent) != width(wanted));
  }

  /** The Java type to use, in words. */
  String wanted(CqlType cql) {
    return switch (cql) {
      case NativeType simple -> JavaType.of(Codecs.javaTypeOf(simple, api)).simpleName();
      case CqlType.ListType list -> "List<" + boxed(list.element()) + ">";
      case CqlType.SetType set -> "Set<" + boxed(set.element()) + ">";
      case CqlType.MapType map -> "Map<" + boxed(map.key()) + ", " + boxed(map.value()) + ">";
      case CqlType.TupleType _ -> "TupleValue";
      case CqlType.UserType _ -> api == Api.DRIVER_3 ? "UDTValue" : "UdtValue";
      case CqlType.VectorType _, CqlType.Unknown _ -> "Object";
    };
  }

  private String boxed(CqlType cql) {
    String name = wanted(cql);
    return name.equals("int")
        ? "Integer"
        : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** The types that are often bound by mistake, and fit no column. */
  private boolean hasNoCodec(JavaType java) {
    return switch (java.unboxed().name()) {
      case "char", "java.time.Duration", "java.time.YearMonth", "java.util.Optional" -> true;
      case "java.sql.Timestamp", "java.sql.Date" -> api == Api.DRIVER_4;
      default ->
          enums.contains(java.name()) || (java.isArray() && java.argument(0).name().equals("byte"));
    };
  }

  private boolean isRegistered(JavaType java) {
    return registered.stream()
        .anyMatch(
            codec -> !codec.isKnown() || codec.unboxed().name().equals(java.unboxed().name()));
  }

  /** In bytes, or 0 where it varies. */
  private static int width(NativeType type) {
    return switch (type) {
      case BOOLEAN, TINYINT -> 1;
      case SMALLINT -> 2;
      case INT, FLOAT, DATE -> 4;
      case BIGINT, COUNTER, DOUBLE, TIME, TIMESTAMP -> 8;
      case UUID, TIMEUUID -> 16;
      case ASCII, TEXT, BLOB, DECIMAL, VARINT, INET, DURATION -> 0;
    };
  }
}
