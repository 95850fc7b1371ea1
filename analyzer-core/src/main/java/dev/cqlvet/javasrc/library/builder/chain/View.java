package dev.cqlvet.javasrc.library.builder.chain;

import dev.cqlvet.javasrc.eval.Heap;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Buildable;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A second face of a mutable builder, on which a method's name means something else: {@code and} on
 * driver 3's conditions.
 *
 * @param type picks the methods
 * @param target the reference to the chain
 * @param heap reads that reference
 */
public record View(JavaType type, Value target, Heap heap) implements Buildable {
  @Override
  public Optional<Statement> statement() {
    return heap.content(target) instanceof Chain chain ? chain.statement() : Optional.empty();
  }

  @Override
  public @Nullable Value fused(List<Guard> mine, Buildable other, List<Guard> theirs) {
    return equals(other) ? this : null;
  }

  @Override
  public Value repeated(Buildable before, Loop loop) {
    return this;
  }

  @Override
  public boolean cannotBe(JavaType other) {
    return heap.content(target) instanceof Chain chain && chain.cannotBe(other);
  }

  @Override
  public Value opened(Text unknown) {
    return change(chain -> chain.opened(unknown), unknown.origin());
  }

  @Override
  public Value changed(Text unknown) {
    return change(chain -> chain.changed(unknown), unknown.origin());
  }

  private Value change(Function<Chain, Value> change, Span at) {
    if (heap.content(target) instanceof Chain chain) {
      heap.update(target, change.apply(chain), at);
    }
    return this;
  }
}
