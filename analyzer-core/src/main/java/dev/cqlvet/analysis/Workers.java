package dev.cqlvet.analysis;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** The threads of a scan, for work whose parts do not depend on each other. */
record Workers(Executor threads) {
  /** The outcome for each item, in the order of the items, whichever ends first. */
  <T, R> List<R> map(List<T> items, Function<T, R> work) {
    List<CompletableFuture<R>> started =
        items.stream()
            .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), threads))
            .toList();
    return started.stream().map(CompletableFuture::join).toList();
  }
}
