package dev.cqlvet.executor.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Encoding;
import dev.cqlvet.executor.value.PlainForm;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Scalar;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;

/** Casts, and the functions that turn a value into a blob and back. */
final class Conversions {
  private Conversions() {}

  static Atom cast(Atom atom, NativeType type) {
    if (atom.type() == type) {
      return atom;
    }
    return switch (type) {
      case ASCII, TEXT -> new Atom(type, new Scalar.Text(PlainForm.of(atom)));
      case DATE, TIMESTAMP -> Times.of(type, Times.millis(atom));
      default -> Numbers.of(type, atom.number());
    };
  }

  static Atom toBlob(Value value) {
    return new Atom(
        NativeType.BLOB, new Scalar.Bytes(HexFormat.of().formatHex(Encoding.of(value))));
  }

  static Atom fromBlob(Atom blob, NativeType type) {
    byte[] bytes = Encoding.of(blob);
    Atom decoded =
        switch (type) {
          case TEXT -> Atom.text(new String(bytes, UTF_8));
          case ASCII ->
              new Atom(type, new Scalar.Text(new String(bytes, StandardCharsets.US_ASCII)));
          case TINYINT, SMALLINT, INT, BIGINT, VARINT, TIMESTAMP ->
              Numbers.of(type, new BigInteger(notEmpty(bytes)));
          default -> throw Refusal.notModelled("blob_as_" + type + "()");
        };
    if (!Arrays.equals(bytes, Encoding.of(decoded))) {
      throw type == NativeType.VARINT
          ? Refusal.notModelled("a varint with needless leading bytes")
          : Refusal.rejected(PlainForm.of(blob) + " is not a valid " + type);
    }
    return decoded;
  }

  private static byte[] notEmpty(byte[] bytes) {
    if (bytes.length == 0) {
      throw Refusal.notModelled(Functions.EMPTY_VALUES);
    }
    return bytes;
  }
}
