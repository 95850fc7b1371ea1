package dev.cqlvet.javasrc.library.spring;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Boxes;
import dev.cqlvet.javasrc.library.jdk.Sequences;
import dev.cqlvet.javasrc.value.Box;

/** How a template or a repository gives its answers, which its name tells. */
enum Style {
  BLOCKING,
  ASYNC,
  REACTIVE;

  static final JavaType VOID = JavaType.of("void");

  static Style of(JavaType type) {
    String name = type.name();
    if (name.contains(".Reactive") || name.contains(".RxJava")) {
      return REACTIVE;
    }
    return name.contains(".Async") ? ASYNC : BLOCKING;
  }

  static Style of(Invocation call) {
    return of(call.self().type());
  }

  /** What a method returns that gives one thing. */
  JavaType one(JavaType type) {
    return switch (this) {
      case BLOCKING -> type;
      case ASYNC -> JavaType.of(Boxes.FUTURE, type);
      case REACTIVE -> JavaType.of(Boxes.MONO, type);
    };
  }

  /** What a method returns that gives one page. */
  JavaType slice(JavaType member) {
    return one(JavaType.of(SpringLibraries.COMMONS + ".domain.Slice", member));
  }

  /** What a repository's method returns that gives one thing or none. */
  JavaType optional(JavaType type) {
    return this == BLOCKING ? JavaType.of(Boxes.OPTIONAL, type) : one(type);
  }

  /** What a method returns that gives several things. */
  JavaType many(JavaType member) {
    return this == REACTIVE
        ? JavaType.of(Sequences.FLUX, member)
        : one(JavaType.of(Sequences.LIST, member));
  }

  /** Several things, as a method returns them. */
  Value many(Invocation call, Value members) {
    return this == REACTIVE
        ? Sequences.as(call, members, Sequences.FLUX)
        : one(Sequences.as(call, members, Sequences.LIST));
  }

  /** One thing, as a method returns it. */
  Value one(Value content) {
    return this == BLOCKING ? content : new Box(one(content.type()), content);
  }
}
