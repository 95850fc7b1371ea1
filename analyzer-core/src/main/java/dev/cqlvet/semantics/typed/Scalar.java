package dev.cqlvet.semantics.typed;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.UUID;

/** The value of a literal of a native type. */
public sealed interface Scalar {
  /** Of {@code text} and {@code ascii}. */
  record Text(String value) implements Scalar {}

  /**
   * Of the integer types; of {@code timestamp} in milliseconds and {@code date} in days since 1970;
   * of {@code time} in nanoseconds.
   */
  record Whole(BigInteger value) implements Scalar {}

  /** Of {@code decimal}. */
  record Decimal(BigDecimal value) implements Scalar {}

  /** Of {@code double}, and of {@code float} after rounding to that. */
  record Real(double value) implements Scalar {}

  /** Of {@code boolean}. */
  record Bool(boolean value) implements Scalar {}

  /** Of {@code uuid} and {@code timeuuid}. */
  record Uuid(UUID value) implements Scalar {}

  /** Of {@code blob} and {@code inet}, as hexadecimal digits in lower case. */
  record Bytes(String hex) implements Scalar {}

  /** Of {@code duration}. */
  record Duration(int months, int days, long nanoseconds) implements Scalar {}

  /** No bytes at all: what {@code ''} is to a timestamp or an address. */
  record Empty() implements Scalar {}
}
