package dev.cqlvet.analysis.settings;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import dev.cqlvet.analysis.result.RuleInfo;
import dev.cqlvet.source.project.Encoding;
import dev.cqlvet.source.project.Glob;
import dev.cqlvet.source.project.IoFailure;
import dev.cqlvet.source.project.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Reads {@code cqlvet.toml}. Its paths and patterns are relative to its own directory. */
final class SettingsFile {
  private enum Key {
    DIALECT,
    SCHEMA,
    SCHEMA_COMPLETE,
    EXCLUDE,
    LEVEL,
    FAIL_ON,
    BASELINE,
    MIN_UNDERSTOOD,
    RULES,
    VARIABLES,
    IGNORE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private static final Choices<Key> KEYS = Choices.of("key", List.of(Key.values()), Key::toString);
  private static final Choices<String> IGNORE_KEYS =
      Choices.of("key", List.of("path", "rule", "reason"), Function.identity());

  private final Path file;
  private final Path directory;
  private final Choices<? extends RuleInfo> rules;
  private final Settings.Builder settings;

  SettingsFile(Path file, List<? extends RuleInfo> rules, Settings.Builder settings) {
    this.file = file;
    this.directory = requireNonNull(file.getParent());
    this.rules = Choices.rules(rules);
    this.settings = settings;
  }

  void read(Scope scope) {
    String name = scope.display(file);
    try (JsonParser toml =
        new TomlFactory().createParser(Encoding.decode(Files.readAllBytes(file)))) {
      toml.nextToken();
      JsonNode document = tree(toml);
      document.properties().forEach(entry -> set(KEYS.named(entry.getKey()), entry.getValue()));
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String line = at == null ? "" : ":" + at.getLineNr();
      throw new SettingsException(name + line + ": not valid TOML: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw new SettingsException(name + ": " + IoFailure.describe(e));
    } catch (SettingsException | InvalidPathException e) {
      throw new SettingsException(name + ": " + e.getMessage());
    }
  }

  /** Jackson's mapper does the same, but takes as long to start as a small scan does to run. */
  private static JsonNode tree(JsonParser toml) throws IOException {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    return switch (toml.currentToken()) {
      case START_OBJECT -> {
        ObjectNode table = nodes.objectNode();
        for (String key = toml.nextFieldName(); key != null; key = toml.nextFieldName()) {
          toml.nextToken();
          table.set(key, tree(toml));
        }
        yield table;
      }
      case START_ARRAY -> {
        ArrayNode array = nodes.arrayNode();
        while (toml.nextToken() != JsonToken.END_ARRAY) {
          array.add(tree(toml));
        }
        yield array;
      }
      case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(toml.getBooleanValue());
      case VALUE_NUMBER_INT -> nodes.numberNode(toml.getBigIntegerValue());
      case VALUE_NUMBER_FLOAT -> nodes.numberNode(toml.getDoubleValue());
      default -> nodes.textNode(toml.getText());
    };
  }

  private void set(Key key, JsonNode value) {
    String name = key.toString();
    switch (key) {
      case DIALECT -> settings.dialect(Choices.dialects().named(text(name, value)));
      case SCHEMA -> texts(name, value).forEach(path -> settings.schema(resolve(path)));
      case SCHEMA_COMPLETE -> {
        expect(value.isBoolean(), name, "true or false, without quotes");
        settings.schemaComplete(value.booleanValue());
      }
      case EXCLUDE ->
          texts(name, value).forEach(pattern -> settings.exclude(new Glob(directory, pattern)));
      case LEVEL -> settings.level(Choices.levels().named(text(name, value)));
      case FAIL_ON -> settings.failOn(Choices.thresholds().named(text(name, value)));
      case BASELINE -> settings.baseline(resolve(text(name, value)));
      case MIN_UNDERSTOOD ->
          settings.minUnderstood(value.isNumber() ? value.asDouble() : Double.NaN);
      case RULES -> table(name, value).forEach(this::setRule);
      case VARIABLES ->
          table(name, value).forEach(entry -> setVariable(entry.getKey(), entry.getValue()));
      case IGNORE -> {
        expect(value.isArray(), name, "a list of tables, each under [[ignore]]");
        value.forEach(this::addIgnore);
      }
    }
  }

  private void setRule(Map.Entry<String, JsonNode> entry) {
    refuseStrayKey(entry.getKey());
    settings.rule(
        rules.named(entry.getKey()).id(),
        Choices.ruleLevels().named(text(entry.getKey(), entry.getValue())));
  }

  /** TOML reads {@code app.keyspace = "shop"} as a table, which a template names with the dot. */
  private void setVariable(String name, JsonNode value) {
    // A template may well have a variable called `schema`, but hardly one with a hyphen.
    if (name.contains("-")) {
      refuseStrayKey(name);
    }
    if (value.isObject()) {
      value
          .properties()
          .forEach(entry -> setVariable(name + "." + entry.getKey(), entry.getValue()));
    } else {
      expect(value.isValueNode(), name, "a string, a number, true or false");
      settings.variable(name, value.asText());
    }
  }

  private void addIgnore(JsonNode entry) {
    table("ignore", entry).forEach(member -> IGNORE_KEYS.named(member.getKey()));
    for (String key : IGNORE_KEYS.names()) {
      if (!entry.has(key)) {
        throw new SettingsException("an [[ignore]] has no `" + key + "`");
      }
    }
    String reason = text("reason", entry.path("reason"));
    for (String path : texts("path", entry.path("path"))) {
      for (String rule : texts("rule", entry.path("rule"))) {
        settings.ignore(new Ignore(new Glob(directory, path), rules.named(rule).id(), reason));
      }
    }
  }

  /** TOML puts a key that is added at the end of the file into the last table. */
  private static void refuseStrayKey(String name) {
    if (KEYS.names().contains(name)) {
      throw new SettingsException("`" + name + "` must come before the first [table]");
    }
  }

  /** Takes a Windows path on any system, since a team shares the file. */
  private Path resolve(String path) {
    return directory.resolve(path.replace('\\', '/'));
  }

  private static Set<Map.Entry<String, JsonNode>> table(String name, JsonNode value) {
    expect(value.isObject(), name, "a table");
    return value.properties();
  }

  private static List<String> texts(String name, JsonNode value) {
    return value.isArray()
        ? value.valueStream().map(element -> text(name, element)).toList()
        : List.of(text(name, value));
  }

  private static String text(String name, JsonNode value) {
    expect(value.isTextual() && !value.asText().isBlank(), name, "a string that is not empty");
    return value.asText();
  }

  private static void expect(boolean holds, String name, String what) {
    if (!holds) {
      throw new SettingsException("`" + name + "` must be " + what);
    }
  }
}
