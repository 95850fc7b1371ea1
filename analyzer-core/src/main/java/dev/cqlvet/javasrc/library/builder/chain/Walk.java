package dev.cqlvet.javasrc.library.builder.chain;

import dev.cqlvet.javasrc.fact.Guard;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** One path through a chain's steps, which splits at each decision that is still open. */
final class Walk {
  /** Tests are compared in pairs, so only this many of them bind later decisions. */
  private static final int MAX_GUARDS = 100;

  private final Chain chain;
  private final Deque<Step> ahead;
  private final List<Step.Clause> clauses = new ArrayList<>();
  private final List<Guard> passed = new ArrayList<>();

  Walk(Chain chain) {
    this.chain = chain;
    this.ahead = new ArrayDeque<>(chain.steps());
  }

  private Walk(Walk start) {
    chain = start.chain;
    ahead = new ArrayDeque<>(start.ahead);
    clauses.addAll(start.clauses);
    passed.addAll(start.passed);
  }

  /** What the steps ahead can make, in at most some drafts. */
  Optional<Variation> grow(int budget) {
    while (!ahead.isEmpty()) {
      Step step = ahead.pop();
      List<Step.Clause> added = Clauses.of(step);
      if (step instanceof Step.Either either && !added.isEmpty()) {
        List<Step.Branch> open = openBranches(either);
        if (open.size() > 1 && budget > 1 && !isOptionalColumn(open, added)) {
          return fork(open, budget);
        }
        if (open.isEmpty()) {
          return Optional.empty();
        }
        take(open.getFirst());
      } else {
        clauses.addAll(added);
      }
    }
    Draft draft = new Draft(chain, clauses);
    return draft.isFinished() ? Optional.of(new Variation.Leaf(draft)) : Optional.empty();
  }

  /** The one that adds most comes first. */
  private List<Step.Branch> openBranches(Step.Either either) {
    List<Step.Branch> open = new ArrayList<>(either.branches());
    open.removeIf(branch -> Guard.exclusive(passed, branch.guards()));
    return open.size() > 1 && open.getFirst().steps().size() < open.getLast().steps().size()
        ? open.reversed()
        : open;
  }

  /** A table with each column that it may have serves every statement that one with fewer would. */
  private boolean isOptionalColumn(List<Step.Branch> open, List<Step.Clause> added) {
    return chain.layout() == Layout.CREATE_TABLE
        && open.getLast().steps().isEmpty()
        && added.stream().allMatch(clause -> clause.slot() == Slot.COLUMNS);
  }

  private Walk take(Step.Branch branch) {
    branch.steps().reversed().forEach(ahead::push);
    if (passed.size() < MAX_GUARDS) {
      passed.addAll(branch.guards());
    }
    return this;
  }

  private Optional<Variation> fork(List<Step.Branch> open, int budget) {
    List<Variation.Outcome> outcomes = new ArrayList<>();
    for (Step.Branch branch : open) {
      new Walk(this)
          .take(branch)
          .grow(budget / open.size())
          .ifPresent(rest -> outcomes.add(new Variation.Outcome(branch.guards(), rest)));
    }
    return outcomes.size() > 1
        ? Optional.of(new Variation.Fork(outcomes, chain.origin()))
        : outcomes.stream().findFirst().map(Variation.Outcome::rest);
  }
}
