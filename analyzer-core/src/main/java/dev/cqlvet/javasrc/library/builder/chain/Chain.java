package dev.cqlvet.javasrc.library.builder.chain;

import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Buildable;
import dev.cqlvet.javasrc.value.Joins;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a builder has been told so far. A mutable builder is a reference to one. */
public final class Chain implements Buildable {
  /** Both branches of a decision may hold the earlier decisions, which doubles them each time. */
  private static final int MAX_DECIDED_STEPS = 1000;

  private final JavaType type;
  private final Layout layout;
  private final Span origin;
  private final List<Span> callers;
  private final List<Step> steps;
  private @Nullable Statement statement;

  /** A chain that starts at a place, in a method to which some calls have led. */
  public Chain(JavaType type, Layout layout, Span origin, List<Span> callers) {
    this(type, layout, origin, callers, List.of());
  }

  private Chain(JavaType type, Layout layout, Span origin, List<Span> callers, List<Step> steps) {
    this.type = type;
    this.layout = layout;
    this.origin = origin;
    this.callers = callers;
    this.steps = steps;
  }

  @Override
  public JavaType type() {
    return type;
  }

  public Layout layout() {
    return layout;
  }

  Span origin() {
    return origin;
  }

  List<Step> steps() {
    return steps;
  }

  public Api api() {
    return type.name().contains(".oss.") ? Api.DRIVER_4 : Api.DRIVER_3;
  }

  public Chain with(List<? extends Step> more) {
    return continued(steps.size(), more);
  }

  /**
   * The chain that a call at a place goes on with. Where a project's helper starts each definition
   * and its callers give the columns, the statement is written at the call of the helper.
   */
  public Chain continuedAt(Span call) {
    if (layout != Layout.CREATE_TABLE
        || call.file().equals(origin.file())
        || statement().isPresent()) {
      return this;
    }
    Span written =
        callers.reversed().stream()
            .filter(each -> each.file().equals(call.file()))
            .findFirst()
            .orElse(call);
    return new Chain(type, layout, written, callers, steps);
  }

  private Chain continued(int kept, List<? extends Step> more) {
    List<Step> all = new ArrayList<>(steps.subList(0, kept));
    all.addAll(more);
    return new Chain(type, layout, origin, callers, all);
  }

  @Override
  public Optional<Statement> statement() {
    // A batch's members may change without it.
    if (layout == Layout.BATCH || (statement == null && layout != Layout.MAP)) {
      statement = Lowering.statement(this).orElse(null);
    }
    return Optional.ofNullable(statement);
  }

  /** The text, with driver 3's values in one of its ways; empty if the chain is not finished. */
  public Optional<Text> text(Pending.Style style) {
    return Variation.of(this).map(tree -> tree.text(draft -> draft.text(style)));
  }

  @Override
  public @Nullable Value fused(List<Guard> mine, Buildable other, List<Guard> theirs) {
    if (!(other instanceof Chain that) || !isRelatedTo(that)) {
      return null;
    }
    int shared = Joins.sharedPrefix(steps, that.steps);
    if (shared == steps.size() && shared == that.steps.size()) {
      return this;
    }
    List<Step.Branch> branches =
        List.of(
            new Step.Branch(List.copyOf(mine), after(shared)),
            new Step.Branch(List.copyOf(theirs), that.after(shared)));
    List<Step> decision = List.of(new Step.Either(branches));
    return spend(decision, MAX_DECIDED_STEPS) < 0 ? null : continued(shared, decision);
  }

  @Override
  public Value repeated(Buildable before, Loop loop) {
    int shared =
        before instanceof Chain old && isRelatedTo(old)
            ? Joins.sharedPrefix(steps, old.steps)
            : steps.size();
    return shared == steps.size()
        ? this
        : continued(shared, List.of(new Step.Repeated(after(shared), loop)));
  }

  @Override
  public boolean cannotBe(JavaType other) {
    String name = other.name().toUpperCase(Locale.ROOT) + ".";
    return name.contains(".QUERYBUILDER.")
        && Stream.of(Layout.SELECT, Layout.INSERT, Layout.UPDATE, Layout.DELETE)
            .anyMatch(kind -> kind != layout && name.contains("." + kind + "."));
  }

  @Override
  public Value opened(Text unknown) {
    return switch (layout) {
      case SELECT, UPDATE, DELETE -> withUnread(unknown, Slot.WHERE);
      case INSERT -> withUnread(unknown, Slot.COLUMNS).withUnread(unknown, Slot.VALUES);
      case TRUNCATE,
          BATCH,
          CREATE_TABLE,
          CREATE_VIEW,
          CREATE_INDEX,
          CREATE_ROUTINE,
          CHANGE,
          DROP,
          MAP ->
          this;
    };
  }

  @Override
  public Value changed(Text unknown) {
    return withUnread(unknown, Slot.REST);
  }

  private Chain withUnread(Text unknown, Slot slot) {
    Fragment hole = Fragment.of(unknown).with(Set.of(Trait.UNREAD));
    // No column has this key, and one such hole says as much as many.
    return with(List.of(new Step.Clause(slot, hole, Step.Effect.REPLACES, " ", unknown.origin())));
  }

  /** Whether both grew from one start. */
  private boolean isRelatedTo(Chain other) {
    return origin.equals(other.origin)
        && (steps.isEmpty()
            || other.steps.isEmpty()
            || Joins.identical(steps.getFirst(), other.steps.getFirst()));
  }

  /** What is left of a budget after counting some steps and those inside them. */
  private static int spend(List<Step> steps, int budget) {
    int left = budget - steps.size();
    for (int i = 0; i < steps.size() && left >= 0; i++) {
      switch (steps.get(i)) {
        case Step.Either either -> {
          for (Step.Branch branch : either.branches()) {
            left = spend(branch.steps(), left);
          }
        }
        case Step.Repeated repeated -> left = spend(repeated.steps(), left);
        case Step.Clause _, Step.Configured _, Step.Member _ -> {}
      }
    }
    return left;
  }

  private List<Step> after(int shared) {
    return List.copyOf(steps.subList(shared, steps.size()));
  }
}
