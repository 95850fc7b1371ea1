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

/** The calls that set driver 4's defaults. */
final class LoaderMethods {
  private static final String CONFIG_4 = "com.datastax.oss.driver.api.core.config";
  private static final JavaType LOADER =
      JavaType.of(CONFIG_4 + ".ProgrammaticDriverConfigLoaderBuilder");

  /** A field of a loader's builder that no Java code can name, for the profile that it is in. */
  private static final String PROFILE = "current profile";

  private LoaderMethods() {}

  static void declare(Library library) {
    Library.Family loaders =
        library
            .family()
            .in(CONFIG_4, "ProgrammaticDriverConfigLoaderBuilder DriverConfigLoader")
            .on("programmaticBuilder", call -> call.unknown(LOADER))
            .on("fromString", LoaderMethods::loadText)
            .on("startProfile", call -> enter(call, call.frozen(0)))
            .on("endProfile", call -> enter(call, new Value.Null(call.own())))
            .on("withBoolean withString withInt", LoaderMethods::load)
            .otherwise(call -> call.name().startsWith("with") ? call.self() : null);
    library
        .family()
        .in(CONFIG_4, "OptionsMap")
        .on("new driverDefaults", call -> call.unknown(call.self().type()))
        .on("put", LoaderMethods::put);
    library
        .anyReceiver()
        .on(
            "withBoolean withString withInt withDuration startProfile",
            call ->
                isCustomizer(call)
                    ? loaders.handle(call.on(Operators.retyped(call.self(), LOADER)))
                    : null);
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
      note(call, each.profile(), setting);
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
        .ifPresent(setting -> note(call, profile, setting));
  }

  private static void note(Invocation call, Optional<String> profile, Setting setting) {
    call.machine().world().observations().driverDefault(new DriverDefault(profile, setting));
  }
}
