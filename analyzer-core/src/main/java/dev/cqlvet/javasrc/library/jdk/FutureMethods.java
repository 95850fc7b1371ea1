package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Closure;
import dev.cqlvet.javasrc.eval.Escapes;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.ClassLiteral;
import java.util.List;

/** Futures. A callback runs at once, on the value that the future will have. */
public final class FutureMethods {
  private FutureMethods() {}

  static void declare(Library library) {
    futures(library)
        .in("java.util.concurrent", "Future CompletionStage CompletableFuture")
        .in("com.google.common.util.concurrent", "ListenableFuture FluentFuture SettableFuture")
        .in("org.springframework.util.concurrent", "ListenableFuture")
        .in("io.vertx.core", "Future")
        .on("completedFuture completedStage succeededFuture", call -> future(Handlers.first(call)))
        .on("supplyAsync", call -> future(call.apply(0)))
        .on("runAsync", call -> after(call, () -> call.accept(0)))
        .on("from fromCompletionStage", Handlers::first)
        .on("allOf", call -> future(Handlers.nothing(call)));
    library
        .family()
        .in("com.google.common.util.concurrent", "Futures Uninterruptibles")
        .in("com.datastax.oss.driver.internal.core.util.concurrent", "CompletableFutures")
        .on("immediateFuture", call -> future(Handlers.first(call)))
        .on("transform", call -> onFirst(call, "thenApply"))
        .on("transformAsync", call -> onFirst(call, "thenCompose"))
        .on("addCallback", call -> onFirst(call, "addCallback"))
        .on("catching catchingAsync withTimeout nonCancellationPropagating", Handlers::first)
        .on("getUnchecked getUninterruptibly getDone", call -> onFirst(call, "get"))
        .on("allAsList successfulAsList", FutureMethods::all);
  }

  /** A new family with the methods of a future. */
  public static Library.Family futures(Library library) {
    return library
        .family()
        .on("get join getNow getUninterruptibly resultNow", Boxes::content)
        .on("toCompletableFuture toCompletionStage completable orTimeout", Handlers::self)
        .on("thenApply thenApplyAsync map transform", call -> future(apply(call)))
        .on("thenCompose thenComposeAsync flatMap compose transformAsync", FutureMethods::compose)
        .on(
            "thenAccept thenAcceptAsync onSuccess",
            call -> after(call, () -> call.accept(0, Boxes.content(call))))
        .on("thenRun thenRunAsync", call -> after(call, () -> call.accept(0)))
        .on("handle handleAsync", call -> future(handle(call)))
        .on("whenComplete whenCompleteAsync", FutureMethods::observe)
        .on("thenCombine", FutureMethods::combine)
        .on("exceptionally exceptionallyCompose onFailure recover", FutureMethods::recover)
        .on("addCallback", FutureMethods::addCallback);
  }

  private static Value future(Value content) {
    return Boxes.of(Boxes.FUTURE, content);
  }

  /** The future of a callback that gives nothing. */
  private static Value after(Invocation call, Runnable callback) {
    callback.run();
    return future(Handlers.nothing(call));
  }

  private static Value onFirst(Invocation call, String method) {
    Invocation shifted = Handlers.onFirst(call, method);
    return shifted.on(future(Boxes.open(call, shifted.self()))).perform();
  }

  private static Value apply(Invocation call) {
    return call.apply(0, Boxes.content(call));
  }

  private static Value failure(Invocation call) {
    return call.unknown(JavaType.of("java.lang.Throwable"));
  }

  private static Value compose(Invocation call) {
    return future(Boxes.open(call, apply(call)));
  }

  private static Value combine(Invocation call) {
    return future(call.apply(1, Boxes.content(call), Boxes.open(call, Handlers.first(call))));
  }

  private static Value handle(Invocation call) {
    return call.machine()
        .resends()
        .afterFailureOf(call, () -> call.apply(0, Boxes.content(call), failure(call)));
  }

  private static Value observe(Invocation call) {
    handle(call);
    return call.self();
  }

  /** Runs the last argument, if it is a function, on a failure that may or may not happen. */
  static Value recover(Invocation call) {
    int last = Math.max(0, call.count() - 1);
    if (call.argument(last) instanceof Closure) {
      Value failure = failure(call);
      Value caught =
          last == 0 || !(call.argument(0) instanceof ClassLiteral(JavaType type))
              ? call.unknown(JavaType.BOOLEAN)
              : new Value.Computed(
                  "instanceof " + type.simpleName(),
                  List.of(failure),
                  JavaType.BOOLEAN,
                  call.own());
      call.machine()
          .resends()
          .afterFailureOf(
              call, () -> call.machine().when(caught, call.own(), () -> call.apply(last, failure)));
    }
    return call.self();
  }

  private static Value addCallback(Invocation call) {
    Value callback = Handlers.first(call);
    if (Escapes.isCallback(callback)) {
      call.machine()
          .resends()
          .afterFailureOf(
              call,
              () ->
                  call.machine()
                      .escapes()
                      .callBack(callback, List.of(Boxes.content(call)), call.own()));
    } else {
      call.machine().escapes().handOn(call.self(), call.own());
    }
    return Handlers.nothing(call);
  }

  private static Value all(Invocation call) {
    Value futures =
        call.count() == 1 ? Handlers.first(call) : Sequences.ofArguments(call, Sequences.LIST);
    return future(
        Sequences.typed(
            Sequences.LIST,
            Sequences.itemsOf(call, futures).items().stream()
                .map(item -> new Items.Item(Boxes.open(call, item.value()), item.when()))
                .toList()));
  }
}
