package dev.cqlvet.javasrc.library.config;

import dev.cqlvet.javasrc.fact.DriverDefault;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One entry of a framework's configuration.
 *
 * @param key with dots, as it is written
 * @param value its characters
 * @param at its line
 */
record Property(String key, String value, Span at) {
  /**
   * Where the driver itself, Spring Boot 2 and later, Quarkus and Micronaut keep the options of a
   * request.
   */
  private static final List<String> SECTIONS =
      List.of(
          "datastaxjavadriver.basic.request",
          "spring.cassandra.request",
          "spring.data.cassandra.request",
          "spring.data.cassandra",
          "quarkus.cassandra.request",
          "cassandra.default.basic.request");

  /** The frameworks take {@code page-size}, {@code pageSize} and {@code page_size} alike. */
  Optional<DriverDefault> asDefault() {
    String plain = key.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
    int dot = plain.lastIndexOf('.');
    return RequestOption.ofProperty(plain.substring(dot + 1))
        .filter(_ -> dot > 0 && SECTIONS.contains(plain.substring(0, dot)))
        .map(option -> new DriverDefault(Optional.empty(), option.parse(value, at)));
  }

  /** The characters of a line, without its indentation. */
  static Span line(SourceFile file, int number) {
    Span line = file.line(Math.clamp(number, 1, file.lineCount()));
    return file.span(line.end() - line.text().stripLeading().length(), line.end());
  }
}
