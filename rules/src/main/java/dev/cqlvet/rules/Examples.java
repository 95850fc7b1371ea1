package dev.cqlvet.rules;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.source.SourceFile;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Reads the examples of a rule's page: the code of each section is one small project. */
public final class Examples {
  private static final String FENCE = "```";
  private static final String SHARED_SCHEMA = "cql schema";

  private final List<Example> examples = new ArrayList<>();
  private final List<SourceFile> shared = new ArrayList<>();
  private final List<SourceFile> files = new ArrayList<>();
  private String section = "";
  private String title = "";

  private Examples() {}

  /** The examples of a page, in order. */
  public static List<Example> in(String markdown) {
    Examples page = new Examples();
    Iterator<String> lines = markdown.lines().iterator();
    while (lines.hasNext()) {
      String line = lines.next();
      if (line.startsWith(FENCE)) {
        page.addCode(line.substring(FENCE.length()).strip(), readBlock(lines));
      } else if (line.startsWith("## ") || line.startsWith("### ")) {
        page.begin(line);
      }
    }
    page.endExample();
    return List.copyOf(page.examples);
  }

  /** What the rule finds in the flagged examples of its page, each with its demonstration. */
  public static List<Finding> demonstrate(Rule rule) {
    return in(rule.page().markdown()).stream()
        .filter(Example::isFlagged)
        .flatMap(example -> example.scan(Catalogue.rules()).findings().stream())
        .filter(finding -> finding.rule().id().equals(rule.id()))
        .toList();
  }

  private static String readBlock(Iterator<String> lines) {
    StringBuilder code = new StringBuilder();
    for (String line = lines.next(); !line.equals(FENCE); line = lines.next()) {
      code.append(line).append('\n');
    }
    return code.toString();
  }

  private void begin(String heading) {
    endExample();
    title = heading.substring(heading.indexOf(' ') + 1);
    section = heading.startsWith("## ") ? title : section;
  }

  private void endExample() {
    if (!files.isEmpty()) {
      examples.add(
          new Example(section, title, Stream.concat(shared.stream(), files.stream()).toList()));
      files.clear();
    }
  }

  /** The words after the fence give the language, then a file's name or a library. */
  private void addCode(String info, String code) {
    String language = info.split(" ", 2)[0];
    String detail = info.substring(language.length()).strip();
    String number = files.isEmpty() ? "" : Integer.toString(files.size() + 1);
    if (info.equals(SHARED_SCHEMA)) {
      shared.add(new SourceFile("schema.cql", code));
    } else if (detail.contains(".")) {
      files.add(new SourceFile(detail, code));
    } else if (language.equals("cql")) {
      files.add(new SourceFile("example" + number + ".cql", code));
    } else if (language.equals("java")) {
      files.add(Snippet.forLibrary(detail).complete("Example" + number, code));
    }
  }
}
