package dev.cqlvet.executor.function;

import dev.cqlvet.cql.Words;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Decoding;
import dev.cqlvet.executor.value.Encoding;
import dev.cqlvet.executor.value.PlainForm;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Scalar;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The {@code mask_} functions. Unlike most others, they make something of a null argument. */
record Masks(List<@Nullable Value> arguments, CqlType result) {
  @Nullable Value apply(String name) {
    Value value = arguments.getFirst();
    return switch (name) {
      case "mask_null" -> null;
      case "mask_default" -> standIn(result);
      case "mask_replace" -> arguments.getLast();
      case "mask_hash" -> value == null ? null : hash(value, text(1, "SHA-256"));
      default -> value == null ? null : cover(PlainForm.of((Atom) value), name);
    };
  }

  private static Value standIn(CqlType type) {
    return switch (type) {
      case NativeType simple -> standIn(simple);
      case CqlType.MapType _ -> new Value.Entries(new TreeMap<>(ValueOrder::compare));
      case CqlType.Container _ -> new Value.Items(List.of());
      case CqlType.VectorType(CqlType element, int dimension) ->
          new Value.Vector(Collections.nCopies(dimension, standIn(element)));
      default -> new Value.Fields(type.parts().stream().map(Masks::standIn).toList());
    };
  }

  private static Value standIn(NativeType type) {
    return new Atom(
        type,
        switch (type) {
          case TEXT, ASCII -> new Scalar.Text("****");
          case BLOB -> new Scalar.Bytes("");
          case INET -> new Scalar.Bytes("00000000");
          case BOOLEAN -> new Scalar.Bool(false);
          case DURATION -> new Scalar.Duration(0, 0, 0);
          case UUID -> new Scalar.Uuid(new UUID(0, 0));
          case TIMEUUID -> new Scalar.Uuid(TimeUuids.first(0));
          default -> Numbers.of(type, 0).scalar();
        });
  }

  private static Value hash(Value value, String algorithm) {
    try {
      return Decoding.of(
          MessageDigest.getInstance(algorithm).digest(Encoding.of(value)), NativeType.BLOB);
    } catch (NoSuchAlgorithmException _) {
      throw Refusal.rejected("there is no hash algorithm " + Words.string(algorithm));
    }
  }

  private Value cover(String text, String name) {
    String padding = text(3, "*");
    if (padding.length() != 1) {
      throw Refusal.rejected("the padding of a mask must be one character");
    }
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      boolean inner = i >= count(1) && i < chars.length - count(2);
      if (inner == name.equals("mask_inner")) {
        chars[i] = padding.charAt(0);
      }
    }
    // Half of a surrogate pair does not survive the encoding.
    return Decoding.of(Encoding.of(Atom.text(new String(chars))), (NativeType) result);
  }

  private long count(int index) {
    return arguments.get(index) instanceof Atom atom ? atom.asLong() : 0;
  }

  private String text(int index, String otherwise) {
    return index < arguments.size() && arguments.get(index) instanceof Atom atom
        ? PlainForm.of(atom)
        : otherwise;
  }
}
