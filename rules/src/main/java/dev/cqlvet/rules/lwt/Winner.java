package dev.cqlvet.rules.lwt;

import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Fate;
import dev.cqlvet.analysis.flow.Fates;
import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.flow.Origins;
import dev.cqlvet.analysis.flow.Sequence;
import dev.cqlvet.analysis.flow.Terms;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import java.util.Optional;
import java.util.Set;

/** Looks for what shows that the code after a conditional write takes it to have been applied. */
record Winner(Program program, WriteRun claim, Fate fate) {
  /** What web frameworks call their answers of success. */
  private static final Set<String> REPLIES = Set.of("ok", "created", "accepted", "success");

  Optional<Label> evidence(Sequence sequence, Fates fates) {
    return sequence
        .after(claim)
        .filter(later -> later instanceof WriteRun write && buildsOnClaim(write))
        .findFirst()
        .map(write -> fates.of(write).map(Fate::receiver).orElseGet(write::span))
        .map(place -> new Label(place, "goes on to write here"))
        .or(() -> success().map(exit -> new Label(exit.at(), "reports success here")));
  }

  /** Further up the calls, only a write that is keyed by what the claim stored is evidence. */
  private boolean buildsOnClaim(WriteRun write) {
    return isConsequence(write)
        && (fate.isInReceiver(write.context()) || isKeyedByStoredValue(write));
  }

  /** Clearing up, another transaction, or a change to a row that now exists needs no win. */
  private boolean isConsequence(WriteRun write) {
    return !program.isConditional(write)
        && (write.isInsert()
            || write.changes().stream().anyMatch(change -> change.operand().isPresent()))
        && !Keys.sameRow(claim, write);
  }

  private boolean isKeyedByStoredValue(WriteRun write) {
    return write.where().stream().anyMatch(test -> isStored(write.argument(test.value()).value()));
  }

  private Optional<Event.Return> success() {
    return fate.returns().stream()
        .filter(exit ->
            fate.isInReceiver(exit.context()) ? saysSuccess(exit.value()) : isStored(exit.value()))
        .findFirst();
  }

  private boolean saysSuccess(Value value) {
    return Conversions.isTrue(value)
        || value instanceof Value.Named
        || Text.constantOf(value).isPresent()
        || value.derivesFrom(
            part -> part instanceof Value.Computed reply && REPLIES.contains(reply.operator()))
        || Terms.of(claim).stream()
            .map(term -> claim.argument(term.value()).value())
            .anyMatch(written -> showsAsOwn(value, written));
  }

  /** An object that only has the key that it was given need not have made the row. */
  private boolean showsAsOwn(Value value, Value written) {
    boolean isNews = isStored(written) || !Origins.isSteady(written);
    return !Conversions.isConstant(written)
        && !(written instanceof Value.Null)
        && (Origins.contains(written, value) || (isNews && Origins.contains(value, written)));
  }

  private boolean isStored(Value value) {
    return !Conversions.isConstant(value)
        && claim.liveChanges().stream()
            .flatMap(change -> change.operand().stream())
            .anyMatch(term -> Conversions.same(claim.argument(term).value(), value));
  }
}
