package dev.cqlvet.maven;

import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.model.PluginManagement;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/**
 * All that one module's POM says about an execution of a goal. Equal setups give equal settings.
 *
 * @param shared the plugin's own configuration, as XML
 * @param own the execution's phase and configuration
 * @param properties the module's {@code cqlvet.*} properties
 */
record GoalSetup(String shared, String own, Map<String, String> properties) {
  /** Empty if the execution does not run in the module. */
  static Optional<GoalSetup> of(MavenProject module, MojoExecution execution) {
    String key = execution.getPlugin().getKey();
    Optional<Plugin> declared = Optional.ofNullable(module.getPlugin(key));
    Optional<Plugin> plugin = declared.or(() -> managed(module, key));
    Optional<PluginExecution> own =
        plugin.map(found -> found.getExecutionsAsMap().get(execution.getExecutionId()));
    boolean runs =
        execution.getSource() == MojoExecution.Source.CLI
            || (declared.isPresent() && own.isPresent());
    return Optional.of(
            new GoalSetup(
                plugin.map(Plugin::getConfiguration).map(Object::toString).orElse(""),
                own.map(found -> found.getPhase() + " " + found.getConfiguration()).orElse(""),
                withPrefix("cqlvet.", module.getProperties())))
        .filter(_ -> runs);
  }

  /** The properties whose names start with the prefix, by the rest of their names. */
  static Map<String, String> withPrefix(String prefix, Properties properties) {
    Map<String, String> found = new TreeMap<>();
    for (String name : properties.stringPropertyNames()) {
      if (name.startsWith(prefix)) {
        found.put(name.substring(prefix.length()), properties.getProperty(name));
      }
    }
    return found;
  }

  private static Optional<Plugin> managed(MavenProject module, String key) {
    return Optional.ofNullable(module.getPluginManagement())
        .map(PluginManagement::getPluginsAsMap)
        .map(plugins -> plugins.get(key));
  }
}
