package dev.cqlvet.semantics.literal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A JSON value. */
sealed interface Json {
  record Members(Map<String, Json> members) implements Json {}

  record Items(List<Json> items) implements Json {}

  /** A string, a number, a boolean or null. */
  record Atom(JsonToken kind, String text) implements Json {}

  /**
   * The first value in a text, as the server ignores what follows it; nothing if it is not JSON.
   */
  static Optional<Json> parse(String text) {
    try (JsonParser parser = new JsonFactory().createParser(text)) {
      return parser.nextToken() == null ? Optional.empty() : Optional.of(read(parser));
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  default boolean isNull() {
    return this instanceof Atom atom && atom.kind() == JsonToken.VALUE_NULL;
  }

  private static Json read(JsonParser parser) throws IOException {
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      Map<String, Json> members = new LinkedHashMap<>();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        String name = parser.currentName();
        parser.nextToken();
        members.put(name, read(parser));
      }
      return new Members(members);
    }
    if (parser.currentToken() == JsonToken.START_ARRAY) {
      List<Json> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(read(parser));
      }
      return new Items(items);
    }
    // The server reads a fraction as a double, even for a decimal.
    boolean fraction = parser.currentToken() == JsonToken.VALUE_NUMBER_FLOAT;
    return new Atom(
        parser.currentToken(),
        fraction ? String.valueOf(parser.getDoubleValue()) : parser.getText());
  }
}
