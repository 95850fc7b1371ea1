package dev.cqlvet.javasrc.library.config;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The defaults that bear on what a statement does, under the names that each source has for them.
 */
enum RequestOption {
  IDEMPOTENCE(
      Setting.Option.IDEMPOTENT,
      "default-idempotence",
      "REQUEST_DEFAULT_IDEMPOTENCE",
      List.of("defaultidempotence")),
  CONSISTENCY(
      Setting.Option.CONSISTENCY,
      "consistency",
      "REQUEST_CONSISTENCY",
      List.of("consistency", "consistencylevel")),
  PAGE_SIZE(
      Setting.Option.PAGE_SIZE, "page-size", "REQUEST_PAGE_SIZE", List.of("pagesize", "fetchsize"));

  private static final JavaType LEVEL =
      JavaType.of("com.datastax.oss.driver.api.core.ConsistencyLevel");

  private final Setting.Option option;
  private final String key;
  private final String constant;

  @SuppressWarnings("ImmutableEnumChecker") // List.of
  private final List<String> properties;

  RequestOption(Setting.Option option, String key, String constant, List<String> properties) {
    this.option = option;
    this.key = key;
    this.constant = constant;
    this.properties = properties;
  }

  /** Its path in a profile of the driver's own configuration. */
  String path() {
    return "basic.request." + key;
  }

  /** The one that a constant of {@code DefaultDriverOption} or {@code TypedDriverOption} is. */
  static Optional<RequestOption> ofConstant(String name) {
    return Arrays.stream(values()).filter(each -> each.constant.equals(name)).findFirst();
  }

  /** The one that ends a framework's property, in lower case and without dashes. */
  static Optional<RequestOption> ofProperty(String name) {
    return Arrays.stream(values()).filter(each -> each.properties.contains(name)).findFirst();
  }

  /** A setting from its characters. A placeholder, or what the driver would refuse, is unknown. */
  Setting parse(String written, Span at) {
    String word = written.strip().toUpperCase(Locale.ROOT).replace('-', '_');
    Value value =
        switch (this) {
          case IDEMPOTENCE ->
              word.matches("TRUE|YES|ON|FALSE|NO|OFF")
                  ? new Value.Constant(word.matches("TRUE|YES|ON"), at)
                  : null;
          case CONSISTENCY -> word.matches("[A-Z_]+") ? new Value.Named(LEVEL, word) : null;
          case PAGE_SIZE ->
              word.matches("\\d{1,9}") ? new Value.Constant(Integer.valueOf(word), at) : null;
        };
    return set(value != null ? value : new Value.Parameter(key, JavaType.UNKNOWN, at), at);
  }

  Setting set(Value value, Span at) {
    return new Setting(option, value, at);
  }
}
