package dev.cqlvet.analysis.suppress;

import dev.cqlvet.analysis.suppress.Directive.Lines;
import dev.cqlvet.analysis.suppress.Directive.Reach;
import dev.cqlvet.analysis.suppress.Directive.WholeFile;
import dev.cqlvet.cql.script.Script;
import dev.cqlvet.javasrc.syntax.Landmarks;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the directives in a file, and works out which lines each covers. */
final class Directives {
  private static final String ANNOTATION_PREFIX = "cqlvet:";

  /** It starts a comment or one of its lines, so that prose about a directive is not one. */
  private static final Pattern DIRECTIVE =
      Pattern.compile("(?m)(?:^|[-/*])[ \t]*+(cqlvet-ignore(-file)?(?![\\w-]))[ \t]*+(:)?");

  private static final Pattern RULE = Pattern.compile("[ \t]*+(\\w[\\w-]*+)[ \t]*+(,)?");

  private final SourceFile file;
  private final Set<String> ruleIds;

  /** By line, the statement that starts on it or else the innermost one that runs through it. */
  private final Map<Integer, Lines> statements = new HashMap<>();

  private Directives(SourceFile file, Set<String> ruleIds, List<Span> extents) {
    this.file = file;
    this.ruleIds = ruleIds;
    Set<Integer> starts = new HashSet<>();
    for (Span extent : extents.stream().sorted().toList()) {
      Lines lines = Lines.of(extent);
      if (starts.add(lines.first())) {
        statements.put(lines.first(), lines);
      } else {
        statements.merge(lines.first(), lines, Lines::and);
      }
      for (int line = lines.first() + 1; line <= lines.last(); line++) {
        statements.put(line, lines);
      }
    }
  }

  static List<Directive> in(SourceFile file, Set<String> ruleIds) {
    if (!file.text().contains("cqlvet-ignore") && !file.text().contains(ANNOTATION_PREFIX)) {
      return List.of();
    }
    boolean java = file.path().toLowerCase(Locale.ROOT).endsWith(".java");
    return java ? inJava(file, ruleIds) : inScript(file, ruleIds);
  }

  private static List<Directive> inScript(SourceFile file, Set<String> ruleIds) {
    Script script = Script.split(file, Map.of());
    List<Span> extents = script.statements().stream().map(Script.Code::span).toList();
    return new Directives(file, ruleIds, extents)
        .inComments(script.comments().stream().map(Script.Comment::span).toList());
  }

  private static List<Directive> inJava(SourceFile file, Set<String> ruleIds) {
    Landmarks landmarks = Landmarks.of(file);
    List<Directive> directives =
        new Directives(file, ruleIds, landmarks.statements()).inComments(landmarks.comments());
    for (Landmarks.SuppressedWarning warning : landmarks.suppressedWarnings()) {
      Span name = warning.name();
      if (name.text().startsWith(ANNOTATION_PREFIX)) {
        Span rule = file.span(name.start() + ANNOTATION_PREFIX.length(), name.end());
        directives.add(
            new Directive(name, List.of(rule), Lines.of(warning.declaration()), Optional.empty()));
      }
    }
    return directives;
  }

  /** Goes backwards, so that each comment knows where the code after it starts. */
  private List<Directive> inComments(List<Span> comments) {
    List<Directive> directives = new ArrayList<>();
    int nextComment = -1;
    int nextCode = 0;
    for (Span comment : comments.reversed()) {
      int next = comment.end();
      while (next < file.text().length() && Character.isWhitespace(file.text().charAt(next))) {
        next++;
      }
      nextCode = next == nextComment ? nextCode : next;
      nextComment = comment.start();
      int line = followsCode(comment) ? comment.line() : file.position(nextCode).line();
      directives.addAll(inComment(comment, statements.getOrDefault(line, new Lines(line, line))));
    }
    return directives;
  }

  private static boolean followsCode(Span comment) {
    String text = comment.file().text();
    int lineStart = comment.file().line(comment.line()).start();
    int before = comment.start();
    while (before > lineStart && Character.isWhitespace(text.charAt(before - 1))) {
      before--;
    }
    return before > lineStart;
  }

  private List<Directive> inComment(Span comment, Lines lines) {
    List<Directive> directives = new ArrayList<>();
    Matcher found = DIRECTIVE.matcher(file.text()).region(comment.start(), comment.end());
    while (found.find()) {
      List<Span> rules = rules(found.end(), comment.end());
      // What follows a colon is the reason, unless it is plainly a rule.
      if (found.group(3) != null && !rules.isEmpty() && !ruleIds.contains(id(rules.getFirst()))) {
        rules = List.of();
      }
      Span written =
          file.span(found.start(1), rules.isEmpty() ? found.end(1) : rules.getLast().end());
      Reach reach = found.group(2) == null ? lines : new WholeFile();
      boolean alone = found.start() <= comment.start() + 2 && comment.line() == comment.to().line();
      directives.add(new Directive(written, rules, reach, Optional.of(comment).filter(_ -> alone)));
    }
    return directives;
  }

  private List<Span> rules(int from, int to) {
    List<Span> rules = new ArrayList<>();
    Matcher rule = RULE.matcher(file.text()).region(from, to);
    // After a rule with no comma comes the reason, unless it is plainly another rule.
    boolean expected = true;
    while (rule.lookingAt()) {
      Span word = file.span(rule.start(1), rule.end(1));
      if (!expected && !ruleIds.contains(id(word))) {
        break;
      }
      rules.add(word);
      expected = rule.group(2) != null;
      rule.region(rule.end(), to);
    }
    return rules;
  }

  /** The id that a word in a directive stands for. */
  static String id(Span rule) {
    return rule.text().strip().toLowerCase(Locale.ROOT);
  }
}
