package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.library.mapping.Attributes;
import dev.cqlvet.javasrc.library.mapping.Casing;
import dev.cqlvet.javasrc.library.mapping.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the annotation that sets a method's options, which differs only by name in the mappers. */
final class StatementSettings {
  private StatementSettings() {}

  /** The options in the members of these names. */
  static Options of(Attributes given, String consistency, String idempotent, String pageSize) {
    List<Setting> settings = new ArrayList<>();
    given.argument(consistency).map(StatementSettings::level).ifPresent(settings::add);
    setting(given, idempotent, Setting.Option.IDEMPOTENT).ifPresent(settings::add);
    setting(given, pageSize, Setting.Option.PAGE_SIZE).ifPresent(settings::add);
    setting(given, "executionProfileName", Setting.Option.PROFILE).ifPresent(settings::add);
    return Options.of(settings);
  }

  /** A consistency level that is given as a string. */
  static Setting level(Argument name) {
    return Text.constantOf(name.value())
        .map(level -> Options.consistency(Casing.upper(level), name.at()))
        .orElseGet(() -> new Setting(Setting.Option.CONSISTENCY, name.value(), name.at()));
  }

  private static Optional<Setting> setting(Attributes given, String member, Setting.Option option) {
    return given.argument(member).map(value -> new Setting(option, value.value(), value.at()));
  }
}
