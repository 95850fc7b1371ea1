package dev.cqlvet.conformance.driver;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.driver.core.CodecRegistry;
import com.datastax.driver.core.DataType;
import com.datastax.oss.driver.api.core.type.DataTypes;
import com.datastax.oss.driver.api.core.type.codec.CodecNotFoundException;
import dev.cqlvet.analysis.model.Codecs;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.schema.NativeType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** For each CQL type, each driver takes the one Java type that the rules name, and no other. */
final class CodecsTest {
  private static final List<Class<?>> JAVA_TYPES =
      List.of(
          String.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          Boolean.class,
          Character.class,
          BigInteger.class,
          BigDecimal.class,
          ByteBuffer.class,
          byte[].class,
          InetAddress.class,
          UUID.class,
          java.util.Date.class,
          Instant.class,
          LocalDate.class,
          LocalTime.class,
          LocalDateTime.class,
          Duration.class,
          com.datastax.driver.core.LocalDate.class,
          com.datastax.driver.core.Duration.class,
          com.datastax.oss.driver.api.core.data.CqlDuration.class);

  @ParameterizedTest
  @EnumSource
  void driver4(NativeType type) throws ReflectiveOperationException {
    var cqlType =
        (com.datastax.oss.driver.api.core.type.DataType)
            DataTypes.class.getField(type.name()).get(null);
    var registry = com.datastax.oss.driver.api.core.type.codec.registry.CodecRegistry.DEFAULT;
    assertThat(accepted(javaType -> registry.codecFor(cqlType, javaType)))
        .containsExactly(Codecs.javaTypeOf(type, Api.DRIVER_4));
  }

  @ParameterizedTest
  @EnumSource
  void driver3(NativeType type) {
    DataType cqlType =
        type == NativeType.DURATION
            ? DataType.duration()
            : DataType.allPrimitiveTypes().stream()
                .filter(each -> each.getName().name().equals(type.name()))
                .findAny()
                .orElseThrow();
    assertThat(accepted(javaType -> CodecRegistry.DEFAULT_INSTANCE.codecFor(cqlType, javaType)))
        .containsExactly(Codecs.javaTypeOf(type, Api.DRIVER_3));
  }

  private static List<String> accepted(Consumer<Class<?>> findCodec) {
    return JAVA_TYPES.stream()
        .filter(type -> hasCodec(type, findCodec))
        .map(type -> JavaType.of(type.getName()).unboxed().name())
        .toList();
  }

  private static boolean hasCodec(Class<?> type, Consumer<Class<?>> findCodec) {
    try {
      findCodec.accept(type);
      return true;
    } catch (CodecNotFoundException
        | com.datastax.driver.core.exceptions.CodecNotFoundException _) {
      return false;
    }
  }
}
