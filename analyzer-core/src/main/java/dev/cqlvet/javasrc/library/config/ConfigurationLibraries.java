package dev.cqlvet.javasrc.library.config;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.DriverDefault;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.source.SourceFile;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The calls that set the drivers' defaults. */
public final class ConfigurationLibraries {
  private static final String CONFIG_4 = "com.datastax.oss.driver.api.core.config";
  private static final JavaType LOADER =
      JavaType.of(CONFIG_4 + ".ProgrammaticDriverConfigLoaderBuilder");
  private static final JavaType QUERY_OPTIONS =
      JavaType.of("com.datastax.driver.core.QueryOptions");

  /** A field of a loader's builder that no Java code can name, for the profile that it is in. */
  private static final String PROFILE = "current profile";

  private ConfigurationLibraries() {}

  public static void declare(Library library) {
    Library.Family loaders =
        library
            .family()
            .in(CONFIG_4, "ProgrammaticDriverConfigLoaderBuilder DriverConfigLoader")
            .on("programmaticBuilder", call -> call.unknown(LOADER))
            .on("fromString", ConfigurationLibraries::loadText)
            .on("startProfile", call -> enter(call, call.frozen(0)))
            .on("endProfile", call -> enter(call, new Value.Null(call.own())))
            .on("withBoolean withString withInt", ConfigurationLibraries::load)
            .otherwise(call -> call.name().startsWith("with") ? call.self() : null);
    library
        .family()
        .in(CONFIG_4, "OptionsMap")
        .on("new driverDefaults", call -> call.unknown(call.self().type()))
        .on("put", ConfigurationLibraries::put);
    library
        .family()
        .in("com.datastax.driver.core", "QueryOptions")
        .on("new", call -> call.unknown(QUERY_OPTIONS))
        .on("setDefaultIdempotence", call -> setQueryOption(call, RequestOption.IDEMPOTENCE))
        .on("setConsistencyLevel", call -> setQueryOption(call, RequestOption.CONSISTENCY))
        .on("setFetchSize", call -> setQueryOption(call, RequestOption.PAGE_SIZE))
        .otherwise(call -> call.name().startsWith("set") ? call.self() : null);
    library
        .anyReceiver()
        .on(
            "getQueryOptions",
            call -> isDriver3Configuration(call.self()) ? call.computed(QUERY_OPTIONS) : null)
        .on(
            "withBoolean withString withInt withDuration startProfile",
            call ->
                isCustomizer(call)
                    ? loaders.handle(call.on(Operators.retyped(call.self(), LOADER)))
                    : null);
    library
        .family()
        .in("com.datastax.driver.core", "ConsistencyLevel")
        .in("com.datastax.oss.driver.api.core", "ConsistencyLevel DefaultConsistencyLevel")
        .on("name toString", ConfigurationLibraries::nameOfLevel)
        .on("valueOf", ConfigurationLibraries::levelOfName);
    CodecMethods.declare(library);
  }

  private static @Nullable Value nameOfLevel(Invocation call) {
    return call.self() instanceof Value.Named level
        ? Text.generated(level.name(), call.at())
        : null;
  }

  private static @Nullable Value levelOfName(Invocation call) {
    return Text.constantOf(call.argument(0))
        .map(name -> new Value.Named(call.self().type(), name))
        .orElse(null);
  }

  private static boolean isDriver3Configuration(Value receiver) {
    return receiver instanceof Value.Property getter
        ? getter.name().equals("configuration")
        : receiver.type().simpleName().equals("Configuration");
  }

  /** Spring Boot hands a builder to a lambda, whose parameter has no written type. */
  private static boolean isCustomizer(Invocation call) {
    return !call.self().type().isKnown()
        && (call.self() instanceof Value.Unknown || call.self() instanceof Value.Parameter)
        && (call.name().equals("startProfile")
            || call.argument(0).type().name().startsWith(CONFIG_4));
  }

  private static Value enter(Invocation call, Value profile) {
    call.machine().fields().write(call.self(), PROFILE, profile, call.own());
    return call.self();
  }

  private static Value load(Invocation call) {
    Value profile = call.machine().fields().readPath(call.self(), PROFILE, call.own());
    boolean isDefault =
        profile instanceof Value.Null
            || (profile instanceof Value.Property unset && unset.name().equals(PROFILE));
    if (isDefault || Text.constantOf(profile).isPresent()) {
      set(call, Text.constantOf(profile), 0);
    }
    return call.self();
  }

  /** A text that cannot be parsed sets nothing, and fails at run time. */
  private static Value loadText(Invocation call) {
    SourceFile text =
        new SourceFile(call.at().file().path(), Text.constantOf(call.argument(0)).orElse(""));
    for (DriverDefault each : Hocon.read(text, _ -> {})) {
      Setting setting = new Setting(each.setting().option(), each.setting().value(), call.own());
      call.machine()
          .world()
          .observations()
          .driverDefault(new DriverDefault(each.profile(), setting));
    }
    return call.unknown(call.self().type());
  }

  private static Value put(Invocation call) {
    Optional<String> profile = Text.constantOf(call.argument(0));
    if (call.count() == 2 || profile.isPresent()) {
      set(call, profile, call.count() - 2);
    }
    return call.unknown(JavaType.UNKNOWN);
  }

  /** Notes the option at an index, and the value after it. */
  private static void set(Invocation call, Optional<String> profile, int index) {
    Value value = call.frozen(index + 1);
    String constant = call.argument(index) instanceof Value.Named named ? named.name() : "";
    RequestOption.ofConstant(constant)
        .map(option ->
            Text.constantOf(value)
                .map(written -> option.parse(written, call.own()))
                .orElseGet(() -> option.set(value, call.own())))
        .ifPresent(setting ->
            call.machine()
                .world()
                .observations()
                .driverDefault(new DriverDefault(profile, setting)));
  }

  private static Value setQueryOption(Invocation call, RequestOption option) {
    call.machine()
        .world()
        .observations()
        .driverDefault(new DriverDefault(Optional.empty(), option.set(call.frozen(0), call.own())));
    return call.self();
  }
}
