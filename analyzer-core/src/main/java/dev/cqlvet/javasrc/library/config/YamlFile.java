package dev.cqlvet.javasrc.library.config;

import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** Reads the documents of a YAML file as a tree of nodes, from which no object is made. */
final class YamlFile {
  /** No option lies deeper, and an alias can make a mapping hold itself. */
  private static final int MAX_DEPTH = 5;

  private YamlFile() {}

  static List<Property> read(SourceFile file, Consumer<String> faults) {
    List<Property> properties = new ArrayList<>();
    // Maven fills in @name@ before the file is read, and YAML reserves that sign.
    String text = file.text().replace('@', '_');
    try {
      for (Node document : new Yaml(new LoaderOptions()).composeAll(new StringReader(text))) {
        collect(file, document, List.of(), properties);
      }
    } catch (YAMLException e) {
      faults.accept(String.valueOf(e.getMessage()));
    }
    return properties;
  }

  private static void collect(SourceFile file, Node node, List<String> path, List<Property> found) {
    if (node instanceof ScalarNode scalar) {
      Span at = Property.line(file, scalar.getStartMark().getLine() + 1);
      found.add(new Property(String.join(".", path), scalar.getValue(), at));
    } else if (node instanceof MappingNode mapping && path.size() < MAX_DEPTH) {
      for (NodeTuple entry : mapping.getValue()) {
        if (entry.getKeyNode() instanceof ScalarNode key) {
          List<String> longer = Stream.concat(path.stream(), Stream.of(key.getValue())).toList();
          collect(file, entry.getValueNode(), longer, found);
        }
      }
    }
  }
}
