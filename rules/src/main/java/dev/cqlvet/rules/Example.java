package dev.cqlvet.rules;

import dev.cqlvet.analysis.Analyzer;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A small project in which comments such as {@code -- expect: ttl-dropped} mark the findings.
 *
 * @param section the part of the page that it stands in
 * @param title its nearest heading
 * @param marked its files, with those comments
 */
public record Example(String section, String title, List<SourceFile> marked) {
  private static final Pattern MARK = Pattern.compile("[ \\t]*(?://|--|#) expect: ([a-z-]+)");

  /** A finding of a rule on a line. */
  public record Mark(String rule, String path, int line) {}

  public boolean isFlagged() {
    return section.equals("Flagged");
  }

  /** Its files, without the marks, which may stand inside a text block. */
  public List<SourceFile> files() {
    return marked.stream()
        .map(file -> new SourceFile(file.path(), MARK.matcher(file.text()).replaceAll("")))
        .toList();
  }

  public List<Mark> marks() {
    return marked.stream()
        .flatMap(file ->
            MARK.matcher(file.text())
                .results()
                .map(mark ->
                    new Mark(mark.group(1), file.path(), file.position(mark.start()).line())))
        .toList();
  }

  /** Scans it, with notes shown. */
  public ScanResult scan(List<Rule> rules) {
    return Analyzer.scan(
        Project.of(files()), Settings.builder(Path.of("")).everyFinding().build(), rules);
  }
}
