package dev.cqlvet.javasrc.library.config;

import dev.cqlvet.javasrc.fact.DriverDefault;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.ProjectFile;
import dev.cqlvet.source.SourceFile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the driver's defaults from configuration files. A parser is loaded only if one needs it.
 */
public final class DriverConfiguration {
  private static final String FALLBACK = "reference.conf";

  private DriverConfiguration() {}

  public static List<DriverDefault> read(
      List<? extends ProjectFile> files, Consumer<Problem> problems) {
    List<DriverDefault> defaults = new ArrayList<>();
    for (ProjectFile file : files) {
      if (mayConfigure(file)) {
        file.read().ifPresent(source -> defaults.addAll(read(source, problems)));
      }
    }
    return defaults.stream().filter(each -> !isOverridden(each, defaults)).toList();
  }

  private static boolean mayConfigure(ProjectFile file) {
    String text = new String(file.bytes(), StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
    return (text.contains(Hocon.ROOT)
            || (!file.path().endsWith(".conf") && text.contains("cassandra")))
        && Stream.of("idempotence", "consistency", "page-size", "pagesize", "page_size", "fetch")
            .anyMatch(text::contains);
  }

  private static List<DriverDefault> read(SourceFile file, Consumer<Problem> problems) {
    Consumer<String> faults =
        message ->
            problems.accept(
                new Problem(
                    Problem.Kind.UNPARSABLE,
                    file.path(),
                    message.lines().collect(Collectors.joining(" "))));
    if (file.path().endsWith(".conf")) {
      return Hocon.read(file, faults);
    }
    List<Property> properties =
        file.path().endsWith(".properties")
            ? PropertiesFile.read(file, faults)
            : YamlFile.read(file, faults);
    return properties.stream().flatMap(each -> each.asDefault().stream()).toList();
  }

  /** {@code reference.conf} gives way to the {@code application.conf} beside it. */
  private static boolean isOverridden(DriverDefault candidate, List<DriverDefault> all) {
    String path = candidate.setting().at().file().path();
    if (!path.endsWith(FALLBACK)) {
      return false;
    }
    String application = path.substring(0, path.length() - FALLBACK.length()) + "application.conf";
    return all.stream()
        .anyMatch(other ->
            other.setting().at().file().path().equals(application)
                && other.profile().equals(candidate.profile())
                && other.setting().option() == candidate.setting().option());
  }
}
