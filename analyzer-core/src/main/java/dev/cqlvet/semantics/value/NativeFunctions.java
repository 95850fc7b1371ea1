package dev.cqlvet.semantics.value;

import static dev.cqlvet.schema.NativeType.BIGINT;
import static dev.cqlvet.schema.NativeType.BLOB;
import static dev.cqlvet.schema.NativeType.DATE;
import static dev.cqlvet.schema.NativeType.DURATION;
import static dev.cqlvet.schema.NativeType.TIME;
import static dev.cqlvet.schema.NativeType.TIMESTAMP;
import static dev.cqlvet.schema.NativeType.TIMEUUID;
import static dev.cqlvet.semantics.value.Signature.scalar;

import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The server's functions that have fixed signatures, and the older spellings of all its functions.
 */
final class NativeFunctions {
  private static final String CAST = "cast_as_";

  /** Those that also go by their names without underscores. */
  private static final List<String> RESPELLED =
      List.of(
          "current_date",
          "current_time",
          "current_timestamp",
          "current_timeuuid",
          "from_json",
          "max_timeuuid",
          "min_timeuuid",
          "to_date",
          "to_json",
          "to_timestamp",
          "to_unix_timestamp");

  /** For suggestions. */
  static final List<String> NAMES =
      Stream.of(
              RESPELLED,
              GenericFunctions.NAMES,
              List.of(
                  "abs", "avg", "count", "exp", "floor", "log", "log10", "now", "round", "sum",
                  "token", "uuid"))
          .flatMap(List::stream)
          .toList();

  private NativeFunctions() {}

  static boolean isRetired(String name) {
    return name.equals("dateof") || name.equals("unixtimestampof");
  }

  /** A function's name in snake case. */
  static String canonical(String name) {
    if (isRetired(name)) {
      return name.equals("dateof") ? "to_timestamp" : "to_unix_timestamp";
    }
    if (name.equals("countRows")) {
      return "count_rows";
    }
    if (name.startsWith("castAs")) {
      return CAST + name.substring("castAs".length()).toLowerCase(Locale.ROOT);
    }
    if (name.startsWith("blobas")) {
      return "blob_as_" + name.substring("blobas".length());
    }
    if (name.endsWith("asblob")) {
      return name.substring(0, name.length() - "asblob".length()) + "_as_blob";
    }
    return RESPELLED.stream()
        .filter(known -> known.replace("_", "").equals(name))
        .findFirst()
        .orElse(name);
  }

  static List<Signature> overloads(String name) {
    return switch (name) {
      case "uuid" -> List.of(scalar(name, NativeType.UUID));
      case "now", "current_timeuuid" -> List.of(scalar(name, TIMEUUID));
      case "current_timestamp" -> List.of(scalar(name, TIMESTAMP));
      case "current_date" -> List.of(scalar(name, DATE));
      case "current_time" -> List.of(scalar(name, TIME));
      case "min_timeuuid", "max_timeuuid" -> List.of(scalar(name, TIMEUUID, TIMESTAMP));
      case "to_date" -> List.of(scalar(name, DATE, TIMEUUID), scalar(name, DATE, TIMESTAMP));
      case "to_timestamp" ->
          List.of(scalar(name, TIMESTAMP, TIMEUUID), scalar(name, TIMESTAMP, DATE));
      case "to_unix_timestamp" ->
          List.of(
              scalar(name, BIGINT, TIMEUUID),
              scalar(name, BIGINT, TIMESTAMP),
              scalar(name, BIGINT, DATE));
      case "floor" ->
          List.of(
              scalar(name, TIMESTAMP, TIMESTAMP, DURATION),
              scalar(name, TIMESTAMP, TIMESTAMP, DURATION, TIMESTAMP),
              scalar(name, TIMESTAMP, TIMEUUID, DURATION),
              scalar(name, TIMESTAMP, TIMEUUID, DURATION, TIMESTAMP),
              scalar(name, DATE, DATE, DURATION),
              scalar(name, DATE, DATE, DURATION, DATE),
              scalar(name, TIME, TIME, DURATION));
      case "abs", "exp", "log", "log10", "round" ->
          Operators.NUMBERS.stream().map(type -> scalar(name, type, type)).toList();
      case "sum", "avg" ->
          Operators.NUMBERS.stream()
              .map(type -> new Signature(name, List.of(type), type, true))
              .toList();
      case "count" -> List.of(new Signature(name, List.of(BLOB), BIGINT, true));
      case "count_rows" -> List.of(new Signature(name, List.of(), BIGINT, true));
      default ->
          name.startsWith(CAST)
              ? NativeType.named(name.substring(CAST.length()))
                  .map(Operators::casts)
                  .orElse(List.of())
              : blobConversion(name).stream().toList();
    };
  }

  private static Optional<Signature> blobConversion(String name) {
    if (name.startsWith("blob_as_")) {
      return converted(name.substring("blob_as_".length())).map(type -> scalar(name, type, BLOB));
    }
    return name.endsWith("_as_blob")
        ? converted(name.substring(0, name.length() - "_as_blob".length()))
            .map(type -> scalar(name, BLOB, type))
        : Optional.empty();
  }

  private static Optional<CqlType> converted(String type) {
    return NativeType.named(type).filter(named -> named != BLOB).map(CqlType.class::cast);
  }
}
