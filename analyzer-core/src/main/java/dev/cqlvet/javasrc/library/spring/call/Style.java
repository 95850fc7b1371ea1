package dev.cqlvet.javasrc.library.spring.call;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Boxes;
import dev.cqlvet.javasrc.library.jdk.Sequences;
import dev.cqlvet.javasrc.value.Box;

/** How a template or a repository gives its answers, which its name tells. */
public enum Style {
  BLOCKING,
  ASYNC,
  REACTIVE;

  public static final JavaType VOID = JavaType.of("void");

  public static Style of(JavaType type) {
    String name = type.name();
    if (name.contains(".Reactive") || name.contains(".RxJava")) {
      return REACTIVE;
    }
    return name.contains(".Async") ? ASYNC : BLOCKING;
  }

  public static Style of(Invocation call) {
    return of(call.self().type());
  }

  /** What a method returns that gives one thing. */
  public JavaType one(JavaType type) {
    return switch (this) {
      case BLOCKING -> type;
      case ASYNC -> JavaType.of(Boxes.FUTURE, type);
      case REACTIVE -> JavaType.of(Boxes.MONO, type);
    };
  }

  /** What a method returns that gives one page. */
  public JavaType slice(JavaType member) {
    return one(JavaType.of(Packages.DOMAIN + ".Slice", member));
  }

  /** What a repository's method returns that gives one thing or none. */
  public JavaType optional(JavaType type) {
    return this == BLOCKING ? JavaType.of(Boxes.OPTIONAL, type) : one(type);
  }

  /** What a method returns that gives several things. */
  public JavaType many(JavaType member) {
    return this == REACTIVE
        ? JavaType.of(Sequences.FLUX, member)
        : one(JavaType.of(Sequences.LIST, member));
  }

  /** Several things, as a method returns them. */
  public Value many(Invocation call, Value members) {
    return this == REACTIVE
        ? Sequences.as(call, members, Sequences.FLUX)
        : one(Sequences.as(call, members, Sequences.LIST));
  }

  /** One thing, as a method returns it. */
  public Value one(Value content) {
    return this == BLOCKING ? content : new Box(one(content.type()), content);
  }
}
