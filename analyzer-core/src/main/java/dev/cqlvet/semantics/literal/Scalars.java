package dev.cqlvet.semantics.literal;

import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Scalar;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;

/** Parses the text of a value of a native type. */
public final class Scalars {
  private static final int UUID_LENGTH = 36;

  private Scalars() {}

  /** The value, or nothing if the server would not take the text for that type. */
  public static Optional<Scalar> parse(NativeType type, String text) {
    if (text.isEmpty()
        && type != NativeType.TEXT
        && type != NativeType.ASCII
        && type != NativeType.BLOB) {
      return type == NativeType.DATE || type == NativeType.TIME
          ? Optional.empty()
          : Optional.of(new Scalar.Empty());
    }
    try {
      return Optional.of(read(type, text));
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException _) {
      return Optional.empty();
    }
  }

  /** How a value of the type is written, for the help of a rejection. */
  public static String form(NativeType type) {
    return switch (type) {
      case TEXT -> "write text in single quotes";
      case ASCII -> "write US-ASCII characters in single quotes, or make the column text";
      case TINYINT -> "write a whole number from -128 to 127, without quotes";
      case SMALLINT -> "write a whole number from -32768 to 32767, without quotes";
      case INT -> "write a whole number from -2147483648 to 2147483647, without quotes";
      case BIGINT, COUNTER -> "write a whole number of at most 64 bits, without quotes";
      case VARINT -> "write a whole number, without quotes";
      case FLOAT, DOUBLE, DECIMAL -> "write a number such as 1.5, without quotes";
      case BOOLEAN -> "write true or false, without quotes";
      case BLOB -> "write 0x and an even number of hexadecimal digits";
      case UUID -> "write a UUID without quotes, or call uuid()";
      case TIMEUUID -> "write a version 1 UUID without quotes, or call now()";
      case INET -> "write an address such as '10.0.0.1'";
      case DATE -> "write a date such as '2024-01-31'";
      case TIME -> "write a time such as '08:12:54.123'";
      case TIMESTAMP ->
          "write it like '2024-01-31 08:12:54.123+0000', or as milliseconds since 1970";
      case DURATION ->
          "write it like 1h30m or P1DT2H, without quotes and with the larger units first";
    };
  }

  static Scalar whole(long value) {
    return new Scalar.Whole(BigInteger.valueOf(value));
  }

  static void require(boolean valid) {
    if (!valid) {
      throw new IllegalArgumentException();
    }
  }

  private static Scalar read(NativeType type, String text) {
    return switch (type) {
      case TEXT -> new Scalar.Text(text);
      case ASCII -> {
        require(isAscii(text));
        yield new Scalar.Text(text);
      }
      case TINYINT -> whole(Byte.parseByte(text));
      case SMALLINT -> whole(Short.parseShort(text));
      case INT -> whole(Integer.parseInt(text));
      case BIGINT, COUNTER -> whole(Long.parseLong(text));
      case VARINT -> new Scalar.Whole(new BigInteger(text));
      case FLOAT -> new Scalar.Real(Float.parseFloat(special(text)));
      case DOUBLE -> new Scalar.Real(Double.parseDouble(special(text)));
      case DECIMAL -> new Scalar.Decimal(new BigDecimal(text));
      case BOOLEAN -> {
        require(text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"));
        yield new Scalar.Bool(Boolean.parseBoolean(text));
      }
      case BLOB -> new Scalar.Bytes(HexFormat.of().formatHex(HexFormat.of().parseHex(text)));
      case UUID, TIMEUUID -> {
        UUID uuid = UUID.fromString(text);
        require(text.length() == UUID_LENGTH && (type == NativeType.UUID || uuid.version() == 1));
        yield new Scalar.Uuid(uuid);
      }
      case INET ->
          new Scalar.Bytes(HexFormat.of().formatHex(InetAddress.ofLiteral(text).getAddress()));
      case DATE -> whole(Temporals.days(text));
      case TIME -> whole(Temporals.nanosOfDay(text));
      case TIMESTAMP -> whole(Temporals.millis(text));
      case DURATION -> Durations.parse(text);
    };
  }

  public static boolean isAscii(String text) {
    return StandardCharsets.US_ASCII.newEncoder().canEncode(text);
  }

  private static String special(String number) {
    return switch (number.toLowerCase(Locale.ROOT)) {
      case "nan", "-nan" -> "NaN";
      case "infinity" -> "Infinity";
      case "-infinity" -> "-Infinity";
      default -> number;
    };
  }
}
