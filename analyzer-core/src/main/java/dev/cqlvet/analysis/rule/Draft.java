package dev.cqlvet.analysis.rule;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.RuleInfo;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A finding that a rule is filling in. */
public final class Draft {
  private final Span at;
  private final String message;
  private final List<Label> related = new ArrayList<>();
  private final List<Label> places = new ArrayList<>();
  private final List<Span> subjects = new ArrayList<>();
  private Optional<Run> culprit = Optional.empty();
  private String label = "";
  private String help = "";
  private Optional<Fix> fix = Optional.empty();
  private Optional<Supplier<Demo>> demo = Optional.empty();

  Draft(Span at, String message) {
    this.at = at;
    this.message = message;
  }

  /** A few words under the primary location. */
  public Draft label(String text) {
    label = text;
    return this;
  }

  /** Names the statement at fault, and relates where it is written, bound and run. */
  public Draft about(Run run) {
    culprit = Optional.of(run);
    places.addAll(run.places());
    return about(run.written());
  }

  /** The same for a statement that need not be a query or a write. */
  public Draft about(JavaUse use) {
    places.addAll(use.places());
    return about(use.written());
  }

  /** Names the statement at fault, for telling which findings are about one defect. */
  public Draft about(Written statement) {
    subjects.add(statement.origin());
    return this;
  }

  /** Another place that makes the case. */
  public Draft related(Span span, String text) {
    related.add(new Label(span, text));
    return this;
  }

  /**
   * Relates where the second statement is written, bound and run, and the method that runs both.
   */
  public Draft against(Run other) {
    related(other.placesAsOther());
    return related(culprit.map(run -> run.callsBeside(other)).orElseGet(List::of));
  }

  /** Further places, which are left out where their line is shown already. */
  public Draft related(List<Label> more) {
    places.addAll(more);
    return this;
  }

  public Draft help(String remedy) {
    help = remedy;
    return this;
  }

  public Draft fix(Optional<Fix> edits) {
    fix = edits;
    return this;
  }

  /** The demonstration, which is built only if the finding will be shown. */
  public Draft demo(Supplier<Demo> proof) {
    demo = Optional.of(proof);
    return this;
  }

  public Optional<Supplier<Demo>> demo() {
    return demo;
  }

  public Span at() {
    return at;
  }

  /** The origins of the statements at fault. */
  public List<Span> subjects() {
    return List.copyOf(subjects);
  }

  /** The finding, not yet demonstrated. A standard place on a line already shown is left out. */
  public Finding toFinding(RuleInfo rule, Level level) {
    List<Label> shown = new ArrayList<>(List.of(new Label(at, readable(label))));
    for (Label each : related) {
      if (shown.stream().noneMatch(other -> other.span().equals(each.span()))) {
        shown.add(new Label(each.span(), readable(each.text())));
      }
    }
    for (Label place : places) {
      if (shown.stream().noneMatch(other -> startOnOneLine(other.span(), place.span()))) {
        shown.add(place);
      }
    }
    return new Finding(
        rule,
        level,
        readable(message),
        shown.getFirst(),
        shown.subList(1, shown.size()),
        readable(help),
        fix,
        Optional.empty());
  }

  private static boolean startOnOneLine(Span one, Span other) {
    return one.file().equals(other.file()) && one.line() == other.line();
  }

  private static String readable(String text) {
    return text.replace(MappedText.HOLE, '…');
  }
}
