package dev.cqlvet.source.project;

import java.io.File;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A pattern of paths, read as in a {@code .gitignore} file: {@code *} and {@code ?} stay within a
 * name, {@code **} crosses directories, a pattern with no inner slash matches at any depth, and one
 * that matches a directory matches all that it holds.
 */
public final class Glob {
  private final Path base;
  private final String text;
  private final Pattern pattern;

  /**
   * Reads a pattern.
   *
   * @param base the absolute directory that the pattern is relative to
   * @param text the pattern
   */
  public Glob(Path base, String text) {
    this.base = base;
    this.text = text;
    this.pattern = Pattern.compile(regex(text.replace('\\', '/')), Pattern.DOTALL);
  }

  /** Whether it matches an absolute path, or a directory above that path. */
  public boolean matches(Path path) {
    return path.startsWith(base)
        && pattern
            .matcher(base.relativize(path).toString().replace(File.separatorChar, '/') + "/")
            .lookingAt();
  }

  private static String regex(String glob) {
    int slash = glob.indexOf('/');
    boolean anchored = slash >= 0 && slash < glob.length() - 1;
    StringBuilder regex = new StringBuilder(anchored ? "" : "(?:.*/)?");
    for (String name : glob.split("/", -1)) {
      switch (name) {
        case "", "." -> {}
        case "**" -> regex.append("(?:.*/)?");
        default ->
            regex
                .append(Pattern.quote(name).replace("*", "\\E[^/]*\\Q").replace("?", "\\E[^/]\\Q"))
                .append('/');
      }
    }
    return regex.toString();
  }

  @Override
  public String toString() {
    return text;
  }
}
