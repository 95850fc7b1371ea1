package dev.cqlvet.schema;

import java.util.Locale;
import java.util.Optional;

/** The types that have no parts. {@code varchar} is {@link #TEXT}. */
public enum NativeType implements CqlType {
  ASCII,
  BIGINT,
  BLOB,
  BOOLEAN,
  COUNTER,
  DATE,
  DECIMAL,
  DOUBLE,
  DURATION,
  FLOAT,
  INET,
  INT,
  SMALLINT,
  TEXT,
  TIME,
  TIMESTAMP,
  TIMEUUID,
  TINYINT,
  UUID,
  VARINT;

  /** The type with this name, in any letter case. */
  public static Optional<NativeType> named(String name) {
    for (NativeType type : values()) {
      if (type.name().equalsIgnoreCase(name)) {
        return Optional.of(type);
      }
    }
    return name.equalsIgnoreCase("varchar") ? Optional.of(TEXT) : Optional.empty();
  }

  public boolean isInteger() {
    return switch (this) {
      case TINYINT, SMALLINT, INT, BIGINT, COUNTER, VARINT -> true;
      default -> false;
    };
  }

  public boolean isNumber() {
    return isInteger() || this == FLOAT || this == DOUBLE || this == DECIMAL;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
