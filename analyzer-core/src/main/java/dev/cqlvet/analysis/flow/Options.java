package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.executor.script.Consistency;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.DriverDefault;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Setting.Option;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The options with which the driver sends a run: its own, its batch's, a profile's, or defaults.
 */
public final class Options {
  private Options() {}

  /** The setting in effect; empty where the project makes none, or unread code may. */
  public static Optional<Setting> effective(Program program, Run run, Option option) {
    return own(run, option)
        .or(() -> isKnown(run) ? configured(program, run, option) : Optional.empty());
  }

  /** The setting on the request itself, which for a batch's member is the batch. */
  public static Optional<Setting> own(Run run, Option option) {
    return request(run)
        .flatMap(request -> request.setting(option).or(() -> inherited(request, option)));
  }

  /** Whether all the settings of the request were seen. */
  public static boolean isKnown(Run run) {
    return run.java().filter(Options::isFollowedToDriver).isPresent()
        && request(run).filter(sent -> !sent.gaps().contains(Statement.Gap.SETTINGS)).isPresent();
  }

  /** The level that a consistency setting names. */
  public static Optional<Consistency> level(Setting setting) {
    return setting.value() instanceof Value.Named named
        ? Arrays.stream(Consistency.values())
            .filter(level -> level.name().equals(named.name()))
            .findFirst()
        : Optional.empty();
  }

  /** Whether all code up to the driver was read. A mapper sends what it declares as it stands. */
  public static boolean isFollowedToDriver(JavaUse use) {
    Api api = use.statement().api();
    return use.execution()
        .map(sent -> sent.mode() != Event.Execution.Mode.UNSEEN)
        .orElse(api != Api.DRIVER_3 && api != Api.DRIVER_4);
  }

  private static Optional<Statement> request(Run run) {
    return run.java()
        .map(use -> use.execution().map(Event.Execution::statement).orElse(use.statement()));
  }

  /** A batch of driver 3 is not idempotent if a member is not, and is if all are. */
  private static Optional<Setting> inherited(Statement batch, Option option) {
    if (option != Option.IDEMPOTENT || batch.api() != Api.DRIVER_3) {
      return Optional.empty();
    }
    List<Setting> flags =
        batch.members().stream()
            .flatMap(member -> member.statement().setting(option).stream())
            .toList();
    return flags.stream()
        .filter(flag -> !Conversions.isTrue(flag.value()))
        .findFirst()
        .or(() -> flags.stream().findFirst().filter(_ -> flags.size() == batch.members().size()));
  }

  private static Optional<Setting> configured(Program program, Run run, Option option) {
    Optional<Setting> profile = own(run, Option.PROFILE);
    Optional<String> name = profile.flatMap(setting -> Text.constantOf(setting.value()));
    if (profile.isPresent() && name.isEmpty()) {
      return Optional.empty();
    }
    return nearest(program, run, option, name)
        .or(() -> nearest(program, run, option, Optional.empty()));
  }

  /**
   * Of several modules' defaults the nearest counts, and of equally near ones only a common value.
   */
  private static Optional<Setting> nearest(
      Program program, Run run, Option option, Optional<String> profile) {
    List<Setting> settings =
        program.java().defaults().stream()
            .filter(each -> each.profile().equals(profile) && each.setting().option() == option)
            .map(DriverDefault::setting)
            .toList();
    int best = settings.stream().mapToInt(setting -> nearness(setting, run)).max().orElse(0);
    List<Setting> nearest =
        settings.stream().filter(setting -> nearness(setting, run) == best).toList();
    return nearest.stream()
        .findFirst()
        .filter(first -> nearest.stream().allMatch(other -> other.value().sameAs(first.value())));
  }

  private static int nearness(Setting setting, Run run) {
    String[] here = setting.at().file().path().split("/", -1);
    String[] there = run.written().origin().file().path().split("/", -1);
    int differing = Arrays.mismatch(here, there);
    return differing < 0 ? here.length : differing;
  }
}
