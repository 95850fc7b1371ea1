package dev.cqlvet.javasrc.library.config;

import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;

/** Reads a {@code .properties} file. */
final class PropertiesFile {
  private PropertiesFile() {}

  static List<Property> read(SourceFile file, Consumer<String> faults) {
    Properties entries = new Properties();
    try {
      entries.load(new StringReader(file.text()));
    } catch (IOException | IllegalArgumentException e) {
      faults.accept(String.valueOf(e.getMessage()));
    }
    // The library tells no places. The last line that starts with a key is the one that counts.
    Map<String, Span> places = new LinkedHashMap<>();
    for (int number = 1; number <= file.lineCount(); number++) {
      Span line = Property.line(file, number);
      places.put(line.text().split("[=:\\s]", 2)[0], line);
    }
    List<Property> properties = new ArrayList<>();
    places.forEach((key, at) -> {
      if (entries.containsKey(key)) {
        properties.add(new Property(key, entries.getProperty(key), at));
      }
    });
    return properties;
  }
}
