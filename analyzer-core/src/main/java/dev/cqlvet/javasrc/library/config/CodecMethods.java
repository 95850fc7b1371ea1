package dev.cqlvet.javasrc.library.config;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.eval.Machine;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Handlers;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.value.ClassLiteral;
import java.util.List;

/** The calls that register a codec. Where its Java type cannot be told, it may be for any. */
final class CodecMethods {
  private static final JavaType REGISTRY = JavaType.of("com.datastax.driver.core.CodecRegistry");

  /** The one kind of codec whose first type argument is not the type that code binds. */
  private static final String MAPPING_4 =
      "com.datastax.oss.driver.api.core.type.codec.MappingCodec";

  private CodecMethods() {}

  static void declare(Library library) {
    library
        .family()
        .in("com.datastax.driver.core", "CodecRegistry")
        .in(
            "com.datastax.oss.driver.api.core.type.codec.registry",
            "CodecRegistry MutableCodecRegistry")
        .in("com.datastax.oss.driver.internal.core.type.codec.registry", "DefaultCodecRegistry")
        .on("new", call -> register(call, 1, call.unknown(REGISTRY)))
        .on("register", call -> register(call, 0, call.self()));
    // Named so that an import on demand finds them.
    library
        .family()
        .in("com.datastax.driver.core", "TypeCodec")
        .in("com.datastax.oss.driver.api.core.type.codec", "TypeCodec MappingCodec");
    library
        .anyReceiver()
        .on("getCodecRegistry", Handlers.gives(REGISTRY))
        .on("addTypeCodecs", call -> register(call, 0, call.self()));
  }

  private static Value register(Invocation call, int from, Value result) {
    List<Argument> codecs = call.spread(from).orElse(List.of(call.given(call.count())));
    for (Argument codec : codecs) {
      call.machine().world().observations().codecFor(javaTypeOf(codec.value(), call.machine()));
    }
    return result;
  }

  private static JavaType javaTypeOf(Value codec, Machine machine) {
    JavaClass own = machine.find(codec.type());
    if (own != null) {
      return own.supertypesOf(codec.type()).stream()
          .filter(parent ->
              parent.name().startsWith("com.datastax.") && parent.simpleName().endsWith("Codec"))
          .filter(parent -> !parent.arguments().isEmpty())
          .map(parent -> parent.argument(parent.name().equals(MAPPING_4) ? 1 : 0))
          .findFirst()
          .orElse(JavaType.UNKNOWN);
    }
    // The library's factories for enums and JSON are given the class.
    return codec instanceof Value.Computed made
            && made.operands().size() == 1
            && made.operands().getFirst() instanceof ClassLiteral(JavaType type)
        ? type
        : JavaType.UNKNOWN;
  }
}
