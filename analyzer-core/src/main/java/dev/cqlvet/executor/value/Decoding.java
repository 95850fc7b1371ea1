package dev.cqlvet.executor.value;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Scalar;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.UUID;

/** Reads bytes as a value of a native type: the reverse of {@link Encoding}. */
public final class Decoding {
  private Decoding() {}

  /**
   * A value as what receives it reads it. The server takes any whose bytes are valid there, such as
   * a bigint for a timestamp.
   */
  public static Value reread(Value value, CqlType receiver) {
    if (!(receiver instanceof NativeType type)
        || (value instanceof Atom same && same.type() == type)) {
      return value;
    }
    return type == NativeType.VARINT && value instanceof Atom(_, Scalar.Whole number)
        ? new Atom(type, number)
        : of(Encoding.of(value), type);
  }

  public static Atom of(byte[] bytes, NativeType type) {
    if (bytes.length == 0 && mayBeEmpty(type)) {
      return new Atom(type, new Scalar.Empty());
    }
    ByteBuffer in = ByteBuffer.wrap(bytes);
    try {
      Atom atom = new Atom(type, read(in, type));
      if (Arrays.equals(bytes, Encoding.of(atom))) {
        return atom;
      }
      if (!in.hasRemaining() && type != NativeType.TEXT && type != NativeType.ASCII) {
        throw Refusal.notModelled("a " + type + " in other bytes than the server would give it");
      }
      throw invalid(bytes, type);
    } catch (BufferUnderflowException | IllegalArgumentException | ArithmeticException _) {
      throw invalid(bytes, type);
    }
  }

  /** The types that are older than CQL have a value of no bytes, which is not null. */
  private static boolean mayBeEmpty(NativeType type) {
    return switch (type) {
      case TEXT, ASCII, BLOB, TINYINT, SMALLINT, DATE, TIME, DURATION -> false;
      default -> true;
    };
  }

  private static Scalar read(ByteBuffer in, NativeType type) {
    return switch (type) {
      case TEXT -> new Scalar.Text(new String(rest(in), UTF_8));
      case ASCII -> new Scalar.Text(new String(rest(in), US_ASCII));
      case BLOB -> new Scalar.Bytes(HexFormat.of().formatHex(rest(in)));
      case INET -> {
        require(in.remaining() == Integer.BYTES || in.remaining() == 2 * Long.BYTES);
        yield read(in, NativeType.BLOB);
      }
      case BOOLEAN -> new Scalar.Bool(in.get() != 0);
      case TINYINT -> whole(in.get());
      case SMALLINT -> whole(in.getShort());
      case INT -> whole(in.getInt());
      case BIGINT, COUNTER, TIMESTAMP, TIME -> whole(in.getLong());
      case DATE -> whole(Integer.toUnsignedLong(in.getInt()) - Encoding.EPOCH_DAY);
      case VARINT -> new Scalar.Whole(new BigInteger(rest(in)));
      case FLOAT -> new Scalar.Real(in.getFloat());
      case DOUBLE -> new Scalar.Real(in.getDouble());
      case DECIMAL -> {
        int scale = in.getInt();
        yield new Scalar.Decimal(new BigDecimal(new BigInteger(rest(in)), scale));
      }
      case UUID, TIMEUUID -> {
        UUID id = new UUID(in.getLong(), in.getLong());
        require(type == NativeType.UUID || id.version() == 1);
        yield new Scalar.Uuid(id);
      }
      case DURATION -> duration(signed(in), signed(in), signed(in));
    };
  }

  private static Scalar duration(long months, long days, long nanoseconds) {
    require(
        (months >= 0 && days >= 0 && nanoseconds >= 0)
            || (months <= 0 && days <= 0 && nanoseconds <= 0));
    return new Scalar.Duration(Math.toIntExact(months), Math.toIntExact(days), nanoseconds);
  }

  /** A number of variable length, with its sign in the lowest bit. */
  private static long signed(ByteBuffer in) {
    int first = Byte.toUnsignedInt(in.get());
    int following = Integer.numberOfLeadingZeros(~(first << 24));
    long number = first & (0xff >> following);
    for (int i = 0; i < following; i++) {
      number = (number << Byte.SIZE) | Byte.toUnsignedInt(in.get());
    }
    return (number >>> 1) ^ -(number & 1);
  }

  private static Scalar whole(long number) {
    return new Scalar.Whole(BigInteger.valueOf(number));
  }

  private static byte[] rest(ByteBuffer in) {
    byte[] bytes = new byte[in.remaining()];
    in.get(bytes);
    return bytes;
  }

  private static void require(boolean valid) {
    if (!valid) {
      throw new IllegalArgumentException();
    }
  }

  private static Refusal invalid(byte[] bytes, NativeType type) {
    return Refusal.rejected("0x" + HexFormat.of().formatHex(bytes) + " is not a valid " + type);
  }
}
