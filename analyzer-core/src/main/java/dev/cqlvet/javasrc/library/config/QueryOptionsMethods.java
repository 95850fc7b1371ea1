package dev.cqlvet.javasrc.library.config;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.DriverDefault;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Value;
import java.util.Optional;

/** The calls that set driver 3's defaults. */
final class QueryOptionsMethods {
  private static final JavaType TYPE = JavaType.of("com.datastax.driver.core.QueryOptions");

  private QueryOptionsMethods() {}

  static void declare(Library library) {
    library
        .family()
        .in("com.datastax.driver.core", "QueryOptions")
        .on("new", call -> call.unknown(TYPE))
        .on("setDefaultIdempotence", call -> set(call, RequestOption.IDEMPOTENCE))
        .on("setConsistencyLevel", call -> set(call, RequestOption.CONSISTENCY))
        .on("setFetchSize", call -> set(call, RequestOption.PAGE_SIZE))
        .otherwise(call -> call.name().startsWith("set") ? call.self() : null);
    library
        .anyReceiver()
        .on("getQueryOptions", call -> isConfiguration(call.self()) ? call.computed(TYPE) : null);
  }

  private static boolean isConfiguration(Value receiver) {
    return receiver instanceof Value.Property getter
        ? getter.name().equals("configuration")
        : receiver.type().simpleName().equals("Configuration");
  }

  private static Value set(Invocation call, RequestOption option) {
    Setting setting = option.set(call.frozen(0), call.own());
    call.machine()
        .world()
        .observations()
        .driverDefault(new DriverDefault(Optional.empty(), setting));
    return call.self();
  }
}
