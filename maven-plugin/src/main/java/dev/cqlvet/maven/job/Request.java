package dev.cqlvet.maven.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a job is told: the build's directories, and the parameters that are set. It travels as lines
 * of text, since Java's serialization would add half to a small scan.
 */
public final class Request {
  record Entry(Key key, List<String> values) {
    String value() {
      return values.getFirst();
    }

    private static Entry parse(String line) {
      List<String> words =
          Stream.of(line.split(" ", -1)).map(word -> URLDecoder.decode(word, UTF_8)).toList();
      return new Entry(Key.valueOf(words.getFirst()), words.subList(1, words.size()));
    }

    private String line() {
      return values.stream()
          .map(value -> URLEncoder.encode(value, UTF_8))
          .collect(joining(" ", key + " ", "\n"));
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  public Request() {}

  static Request parse(String text) {
    Request request = new Request();
    text.lines().map(Entry::parse).forEach(request.entries::add);
    return request;
  }

  public String text() {
    return entries.stream().map(Entry::line).collect(joining());
  }

  public void add(Key key, String... values) {
    entries.add(new Entry(key, List.of(values)));
  }

  /** Maven leaves a parameter that is not set, or an empty element of a list, as null. */
  public void addIfSet(Key key, @Nullable Object value) {
    if (value != null) {
      add(key, value.toString().strip());
    }
  }

  public void addEach(Key key, List<?> values) {
    values.forEach(value -> addIfSet(key, value));
  }

  List<Entry> entries() {
    return entries;
  }

  Stream<String> all(Key key) {
    return entries.stream().filter(entry -> entry.key() == key).map(Entry::value);
  }
}
