package dev.cqlvet.javasrc.library.config;

import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigIncludeContext;
import com.typesafe.config.ConfigIncluder;
import com.typesafe.config.ConfigIncluderClasspath;
import com.typesafe.config.ConfigIncluderFile;
import com.typesafe.config.ConfigIncluderURL;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigParseOptions;
import com.typesafe.config.ConfigRenderOptions;
import com.typesafe.config.ConfigResolveOptions;
import com.typesafe.config.ConfigSyntax;
import com.typesafe.config.ConfigValue;
import dev.cqlvet.javasrc.fact.DriverDefault;
import dev.cqlvet.source.SourceFile;
import java.io.File;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a file in the driver's own format. Nothing outside it is read: no include, no variable. */
final class Hocon {
  static final String ROOT = "datastax-java-driver";

  /** The library falls back on its own includer for each of these interfaces that ours lacks. */
  private static final class NoIncludes
      implements ConfigIncluder, ConfigIncluderFile, ConfigIncluderURL, ConfigIncluderClasspath {
    @Override
    public ConfigIncluder withFallback(ConfigIncluder fallback) {
      return this;
    }

    @Override
    public ConfigObject include(ConfigIncludeContext context, String what) {
      return ConfigFactory.empty().root();
    }

    @Override
    public ConfigObject includeFile(ConfigIncludeContext context, File what) {
      return ConfigFactory.empty().root();
    }

    @Override
    public ConfigObject includeURL(ConfigIncludeContext context, URL what) {
      return ConfigFactory.empty().root();
    }

    @Override
    public ConfigObject includeResources(ConfigIncludeContext context, String what) {
      return ConfigFactory.empty().root();
    }
  }

  private Hocon() {}

  static List<DriverDefault> read(SourceFile file, Consumer<String> faults) {
    List<DriverDefault> defaults = new ArrayList<>();
    try {
      ConfigParseOptions options =
          ConfigParseOptions.defaults()
              .setSyntax(ConfigSyntax.CONF)
              .setOriginDescription("line")
              .setIncluder(new NoIncludes());
      ConfigObject resolved =
          needed(ConfigFactory.parseString(file.text(), options).root())
              .toConfig()
              .resolve(ConfigResolveOptions.noSystem().setAllowUnresolved(true))
              .root();
      if (resolved.get(ROOT) instanceof ConfigObject driver) {
        read(file, driver, Optional.empty(), defaults);
        if (driver.get("profiles") instanceof ConfigObject profiles) {
          for (String name : new TreeSet<>(profiles.keySet())) {
            read(file, profiles.get(name), Optional.of(name), defaults);
          }
        }
      }
    } catch (ConfigException.NotResolved _) {
      // A section comes from another file, so nothing is known of what it holds.
      return defaults;
    } catch (ConfigException e) {
      faults.accept(String.valueOf(e.getMessage()));
    }
    return defaults;
  }

  /** The driver's section and those that it names. Resolving the others could take any time. */
  private static ConfigObject needed(ConfigObject whole) {
    String section = whole.withOnlyKey(ROOT).render(ConfigRenderOptions.concise());
    ConfigObject needed = whole;
    for (String key : whole.keySet()) {
      needed = section.contains(key) ? needed : needed.withoutKey(key);
    }
    return needed;
  }

  private static void read(
      SourceFile file,
      @Nullable ConfigValue section,
      Optional<String> profile,
      List<DriverDefault> defaults) {
    for (RequestOption option : RequestOption.values()) {
      ConfigValue value = section;
      for (String key : option.path().split("\\.", -1)) {
        value = value instanceof ConfigObject object ? object.get(key) : null;
      }
      if (value != null) {
        String written = value.render(ConfigRenderOptions.concise()).replace("\"", "");
        defaults.add(
            new DriverDefault(
                profile, option.parse(written, Property.line(file, value.origin().lineNumber()))));
      }
    }
  }
}
