package dev.cqlvet.maven.job;

import dev.cqlvet.analysis.settings.Choices;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.rules.Catalogue;
import dev.cqlvet.source.project.Glob;
import dev.cqlvet.source.project.Scope;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The parameters that both goals have. One that is null or empty leaves the settings as they are.
 */
public record Parameters(
    @Nullable String dialect,
    List<String> schema,
    @Nullable Boolean schemaComplete,
    List<String> excludes,
    @Nullable String baseline,
    Map<String, String> rules,
    Map<String, String> variables,
    List<IgnoreParameter> ignores)
    implements Serializable {
  /** The project's {@code cqlvet.toml}, with the parameters on top. */
  Settings.Builder settings(Scope scope, Path top) {
    Settings.Builder settings = Settings.load(scope, Catalogue.rules());
    Optional.ofNullable(dialect).map(Choices.dialects()::named).ifPresent(settings::dialect);
    Optional.ofNullable(schemaComplete).ifPresent(settings::schemaComplete);
    Optional.ofNullable(baseline).map(top::resolve).ifPresent(settings::baseline);
    schema.forEach(path -> settings.schema(top.resolve(path.strip())));
    excludes.forEach(pattern -> settings.exclude(new Glob(top, pattern.strip())));
    ignores.forEach(ignore -> settings.ignore(ignore.toIgnore(top)));
    variables.forEach(settings::variable);
    rules.forEach((rule, level) ->
        settings.rule(
            Choices.rules(Catalogue.rules()).named(rule).id(), Choices.ruleLevels().named(level)));
    return settings;
  }
}
