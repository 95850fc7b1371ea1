package dev.cqlvet.executor.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Scalar;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The bytes in which the server stores a value. Tokens and ties depend on them. */
public final class Encoding {

  /** A date is stored as an unsigned number of days, with 1970 in the middle. */
  static final long EPOCH_DAY = 1L << 31;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private Encoding() {}

  public static byte[] of(Value value) {
    Encoding encoding = new Encoding();
    encoding.write(value);
    return encoding.out.toByteArray();
  }

  /** The bytes of a partition key, whose parts are framed if there are several. */
  public static byte[] ofKey(List<Value> parts) {
    if (parts.size() == 1) {
      return of(parts.getFirst());
    }
    Encoding encoding = new Encoding();
    for (Value part : parts) {
      byte[] bytes = of(part);
      encoding.fixed(bytes.length, Short.BYTES);
      encoding.out.writeBytes(bytes);
      encoding.out.write(0);
    }
    return encoding.out.toByteArray();
  }

  /** The bytes that a whole number of this type takes, or 0 if that varies. */
  private static int width(NativeType type) {
    return switch (type) {
      case TINYINT -> Byte.BYTES;
      case SMALLINT -> Short.BYTES;
      case INT, DATE -> Integer.BYTES;
      case BIGINT, COUNTER, TIMESTAMP, TIME -> Long.BYTES;
      default -> 0;
    };
  }

  private void write(Value value) {
    switch (value) {
      case Atom atom -> atom(atom);
      case Value.Items(var elements) -> counted(elements.size(), elements);
      case Value.Entries entries -> counted(entries.map().size(), ValueOrder.flatten(entries));
      case Value.Fields(var elements) -> elements.forEach(this::sized);
      case Value.Vector(var elements) -> elements.forEach(this::vectorElement);
    }
  }

  private void atom(Atom atom) {
    NativeType type = atom.type();
    switch (atom.scalar()) {
      case Scalar.Text(String text) -> out.writeBytes(text.getBytes(UTF_8));
      case Scalar.Bytes(String hex) -> out.writeBytes(HexFormat.of().parseHex(hex));
      case Scalar.Bool(boolean truth) -> out.write(truth ? 1 : 0);
      case Scalar.Whole(BigInteger number) when type == NativeType.VARINT ->
          out.writeBytes(number.toByteArray());
      case Scalar.Whole(BigInteger number) ->
          fixed(number.longValue() + (type == NativeType.DATE ? EPOCH_DAY : 0), width(type));
      case Scalar.Real(double number) when type == NativeType.FLOAT ->
          fixed(Float.floatToIntBits((float) number), Float.BYTES);
      case Scalar.Real(double number) -> fixed(Double.doubleToLongBits(number), Double.BYTES);
      case Scalar.Decimal(BigDecimal number) -> {
        fixed(number.scale(), Integer.BYTES);
        out.writeBytes(number.unscaledValue().toByteArray());
      }
      case Scalar.Uuid(UUID id) -> {
        fixed(id.getMostSignificantBits(), Long.BYTES);
        fixed(id.getLeastSignificantBits(), Long.BYTES);
      }
      case Scalar.Duration(int months, int days, long nanoseconds) ->
          LongStream.of(months, days, nanoseconds)
              .forEach(part -> variable((part << 1) ^ (part >> 63)));
      case Scalar.Empty _ -> {}
    }
  }

  private void counted(int count, List<Value> parts) {
    fixed(count, Integer.BYTES);
    parts.forEach(this::sized);
  }

  private void sized(@Nullable Value part) {
    if (part == null) {
      fixed(-1, Integer.BYTES);
    } else {
      byte[] bytes = of(part);
      fixed(bytes.length, Integer.BYTES);
      out.writeBytes(bytes);
    }
  }

  private void vectorElement(Value element) {
    byte[] bytes = of(element);
    if (!hasFixedLength(element)) {
      variable(bytes.length);
    }
    out.writeBytes(bytes);
  }

  /** As the server declares it, which is not so of every type whose length never varies. */
  private static boolean hasFixedLength(Value value) {
    if (value instanceof Value.Vector(var elements)) {
      return hasFixedLength(elements.getFirst());
    }
    return value instanceof Atom atom
        && switch (atom.type()) {
          case BOOLEAN, INT, BIGINT, FLOAT, DOUBLE, TIMESTAMP, UUID, TIMEUUID -> true;
          default -> false;
        };
  }

  private void fixed(long number, int bytes) {
    for (int i = bytes - 1; i >= 0; i--) {
      out.write((int) (number >>> (Byte.SIZE * i)));
    }
  }

  /** An unsigned number whose first byte starts with a one for each byte that follows. */
  private void variable(long number) {
    int following =
        Math.min(Long.BYTES, (Long.SIZE - 1 - Long.numberOfLeadingZeros(number | 1)) / 7);
    long top = following == Long.BYTES ? 0 : number >>> (Byte.SIZE * following);
    out.write((int) top | ~(0xff >> following));
    fixed(number, following);
  }
}
