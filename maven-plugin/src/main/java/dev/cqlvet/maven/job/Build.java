package dev.cqlvet.maven.job;

import static java.util.stream.Collectors.toSet;

import dev.cqlvet.analysis.settings.Choices;
import dev.cqlvet.analysis.settings.Ignore;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.analysis.settings.SettingsException;
import dev.cqlvet.report.ReportFile;
import dev.cqlvet.rules.Catalogue;
import dev.cqlvet.source.project.Glob;
import dev.cqlvet.source.project.Scope;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A request, in the terms of the core. */
record Build(Request request) {
  /** What paths in parameters are relative to. */
  Path top() {
    return paths(Key.TOP).findFirst().orElseThrow();
  }

  Scope wholeProject() {
    return Scope.of(top(), paths(Key.ROOT).toList());
  }

  /** The whole project, with findings only in the selected modules. */
  Scope selectedModules() {
    Set<Path> wanted = paths(Key.MODULE).collect(toSet());
    return wholeProject().reportingOn(file -> isIn(wanted, file));
  }

  List<ReportFile> reports() {
    return request.all(Key.REPORT).map(text -> ReportFile.parse(text, top())).toList();
  }

  Optional<Path> demos() {
    return request.all(Key.DEMOS).map(top()::resolve).findFirst();
  }

  /** The project's {@code cqlvet.toml}, with the parameters on top. */
  Settings.Builder settings(Scope scope) {
    Settings.Builder settings = Settings.load(scope, Catalogue.rules());
    Path top = top();
    for (Request.Entry entry : request.entries()) {
      String value = entry.value();
      switch (entry.key()) {
        case DIALECT -> settings.dialect(Choices.dialects().named(value));
        case SCHEMA -> settings.schema(top.resolve(value));
        case SCHEMA_COMPLETE -> settings.schemaComplete(Boolean.parseBoolean(value));
        case EXCLUDE -> settings.exclude(new Glob(top, value));
        case BASELINE -> settings.baseline(top.resolve(value));
        case RULE -> settings.rule(rule(value), Choices.ruleLevels().named(entry.values().get(1)));
        case VARIABLE -> settings.variable(value, entry.values().get(1));
        case IGNORE -> settings.ignore(ignore(top, entry.values()));
        case LEVEL -> settings.level(Choices.levels().named(value));
        case FAIL_ON -> settings.failOn(Choices.thresholds().named(value));
        case MIN_UNDERSTOOD -> settings.minUnderstood(Double.parseDouble(value));
        case REPORT -> settings.output(ReportFile.parse(value, top).file());
        case TOP, ROOT, MODULE, DEMOS -> {}
      }
    }
    return settings;
  }

  private Stream<Path> paths(Key key) {
    return request.all(key).map(Path::of);
  }

  private static Ignore ignore(Path top, List<String> parts) {
    if (parts.stream().anyMatch(String::isBlank)) {
      throw new SettingsException("an ignore needs a path, a rule and a reason: PATH:RULE:REASON");
    }
    return new Ignore(new Glob(top, parts.get(0)), rule(parts.get(1)), parts.get(2));
  }

  private static String rule(String name) {
    return Choices.rules(Catalogue.rules()).named(name).id();
  }

  private static boolean isIn(Set<Path> modules, Path file) {
    for (Path above = file.getParent(); above != null; above = above.getParent()) {
      if (modules.contains(above)) {
        return true;
      }
      if (Files.exists(above.resolve("pom.xml"))) {
        return false;
      }
    }
    return false;
  }
}
