package dev.cqlvet.javasrc.library.driver;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Sendable;

/** The two drivers, and how their statement objects differ. */
public enum Driver {
  /** Its statements are mutable. */
  THREE(Api.DRIVER_3, "com.datastax.driver.core"),
  /** Its statements are immutable, and their builders mutable. */
  FOUR(Api.DRIVER_4, "com.datastax.oss.driver.api.core.cql");

  private final Api api;
  private final String packageName;

  Driver(Api api, String packageName) {
    this.api = api;
    this.packageName = packageName;
  }

  Api api() {
    return api;
  }

  String packageName() {
    return packageName;
  }

  /** One of its statement and result types. */
  public JavaType type(String simpleName) {
    return JavaType.of(packageName + "." + simpleName);
  }

  /** The type of its sessions. */
  public JavaType session() {
    return this == THREE
        ? type("Session")
        : JavaType.of("com.datastax.oss.driver.api.core.CqlSession");
  }

  /** A new statement object or builder. */
  public Value create(Invocation call, String simpleName, Statement statement) {
    Sendable object = new Sendable(type(simpleName), statement);
    return isMutable(object.type()) ? call.allocate(object) : object;
  }

  private boolean isMutable(JavaType type) {
    return this == THREE || type.name().endsWith("Builder");
  }

  /** The statement that a call's receiver holds. */
  Statement receiver(Invocation call) {
    return Requests.of(call.receiver(), api, call.at());
  }

  /** A setter's outcome: the changed receiver, or a changed copy that the caller has to keep. */
  Value change(Invocation call, Statement changed) {
    JavaType type = call.self().type();
    if (!isMutable(type)) {
      call.machine().discards().copied(call);
    }
    return call.update(new Sendable(type, changed));
  }
}
