package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Closure;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Conditions;
import dev.cqlvet.javasrc.value.Operators;
import org.jspecify.annotations.Nullable;

/** Reactor and RxJava. A publisher is taken to be subscribed to where it is put together. */
final class ReactiveMethods {
  private ReactiveMethods() {}

  static void declare(Library library, Library.Family streams) {
    Library.Family common =
        library
            .family()
            .on("subscribeOn publishOn observeOn timeout cache share log hide", Handlers::self)
            .on("delayElement delaySubscription contextWrite checkpoint name tag", Handlers::self)
            .on("metrics tap doOnEach doOnCancel doOnRequest doAfterTerminate", Handlers::self)
            .on("doOnError doFinally doOnTerminate doOnSubscribe onErrorMap", Handlers::self)
            .on("doOnComplete doOnCompleted onErrorReturn onErrorComplete cast", Handlers::self)
            .on("onErrorResume onErrorResumeNext", FutureMethods::recover)
            .on("retry retryWhen retryBackoff", ReactiveRetries::retry)
            .on("then ignoreElements toCompletable", ReactiveMethods::then)
            .on("thenReturn", call -> mono(Handlers.first(call)))
            .on("thenEmpty and", call -> mono(Handlers.nothing(call)))
            .on("thenMany", call -> flux(call, Handlers.first(call)))
            .on("as transform transformDeferred compose", call -> call.apply(0, call.self()))
            .on("defer deferContextual", call -> call.apply(0));
    declareSingles(library.family().extending(common));
    declareMultiples(library.family().extending(common).extending(streams));
    ReactiveRetries.declare(library);
  }

  private static void declareSingles(Library.Family family) {
    family
        .in("reactor.core.publisher", "Mono")
        .in("rx", "Single")
        .in("io.reactivex", "Single Maybe")
        .in("io.reactivex.rxjava3.core", "Single Maybe")
        .on("just", call -> mono(Handlers.first(call)))
        .on("justOrEmpty", ReactiveMethods::justOrEmpty)
        .on("empty error never", call -> mono(Boxes.none(call)))
        .on("fromCallable fromSupplier", call -> mono(call.apply(0)))
        .on("fromRunnable", call -> mono(call.accept(0)))
        .on("fromFuture fromCompletionStage", call -> mono(Boxes.open(call, supplied(call))))
        .on("from fromDirect fromPublisher", call -> mono(single(call, Handlers.first(call))))
        .on("when", call -> mono(Handlers.nothing(call)))
        .on("map mapNotNull", call -> Boxes.map(call, content -> call.apply(0, content)))
        .on("flatMap", call -> Boxes.map(call, content -> single(call, call.apply(0, content))))
        .on("filter", call -> Boxes.filter(call, content -> call.apply(0, content)))
        .on("filterWhen", call -> Boxes.filter(call, it -> single(call, call.apply(0, it))))
        .on("flatMapMany flatMapIterable flatMapObservable", ReactiveMethods::flatMapMany)
        .on("doOnNext doOnSuccess subscribe delayUntil", ReactiveMethods::observe)
        .on("defaultIfEmpty", call -> mono(Boxes.orElse(call, () -> Handlers.first(call))))
        .on("switchIfEmpty", ReactiveMethods::switchIfEmpty)
        .on("hasElement", call -> mono(Operators.not(Boxes.isEmpty(call), call.own())))
        .on("block blockingGet", Boxes::content)
        .on("blockOptional", call -> Boxes.of(Boxes.OPTIONAL, Boxes.content(call)))
        .on("toFuture", call -> Boxes.of(Boxes.FUTURE, Boxes.content(call)))
        .on("single", Handlers::self)
        .on("flux toObservable toFlowable", call -> flux(call, call.self()))
        .otherwise(ReactiveMethods::unknownOperator);
  }

  private static void declareMultiples(Library.Family family) {
    family
        .in("reactor.core.publisher", "Flux")
        .in("org.reactivestreams", "Publisher")
        .in("rx", "Observable")
        .in("io.reactivex", "Observable Flowable")
        .in("io.reactivex.rxjava3.core", "Observable Flowable")
        .on("just empty", call -> Sequences.ofArguments(call, Sequences.FLUX))
        .on("from fromIterable fromArray fromStream", call -> flux(call, supplied(call)))
        .on("concat merge", ReactiveMethods::concat)
        .on("concatWith mergeWith switchIfEmpty", ReactiveMethods::concatWith)
        .on("concatMap flatMapSequential switchMap", Handlers.as("flatMap"))
        .on("flatMapIterable concatMapIterable", Handlers.as("flatMap"))
        .on("mapNotNull", Handlers.as("map"))
        .on("doOnNext subscribe", call -> call.count() > 0 ? Sequences.forEach(call) : call.self())
        .on(
            "buffer bufferTimeout",
            call ->
                flux(
                    call,
                    Selections.chunks(call.on(Sequences.as(call, call.self(), Sequences.LIST)))))
        .on("take sort", Selections::some)
        .on("toIterable toBlocking", call -> flux(call, call.self()))
        .on("toStream", call -> Sequences.as(call, call.self(), Sequences.STREAM))
        .on("next single singleOrEmpty", call -> mono(Sequences.first(call, call.self())))
        .on("blockFirst blockLast", call -> Sequences.first(call, call.self()))
        .on("hasElements", call -> mono(Sequences.hasAny(call)))
        .on("collectList", call -> mono(Sequences.as(call, call.self(), Sequences.LIST)))
        .on("collect", call -> boxed(StreamMethods.collect(call)))
        .on("reduce", call -> boxed(StreamMethods.reduce(call)));
  }

  /** It gives a publisher too, on which the known operators go on working. */
  private static @Nullable Value unknownOperator(Invocation call) {
    return call.machine().world().library().anyReceiver().declares(call.name())
        ? null
        : call.machine().escapes().unread(call, JavaType.of(call.self().type().name()));
  }

  private static Value mono(Value content) {
    return Boxes.of(Boxes.MONO, content);
  }

  private static @Nullable Value boxed(@Nullable Value content) {
    return content == null ? null : mono(content);
  }

  private static Value flux(Invocation call, Value source) {
    return Sequences.as(call, source, Sequences.FLUX);
  }

  /** The first argument, or what it gives if it is a supplier. */
  private static Value supplied(Invocation call) {
    return call.argument(0) instanceof Closure ? call.apply(0) : Handlers.first(call);
  }

  /** The first thing that a publisher gives, or null. */
  private static Value single(Invocation call, Value publisher) {
    return Choices.map(
        call.machine().heap().content(publisher),
        each ->
            each instanceof Items || each instanceof Value.Result
                ? Sequences.first(call, each)
                : Boxes.open(call, each));
  }

  private static Value justOrEmpty(Invocation call) {
    Value given = Handlers.first(call);
    return mono(given.type().name().equals(Boxes.OPTIONAL) ? Boxes.open(call, given) : given);
  }

  private static Value then(Invocation call) {
    return mono(call.count() == 0 ? Handlers.nothing(call) : single(call, Handlers.first(call)));
  }

  private static Value flatMapMany(Invocation call) {
    return Sequences.flatMap(call.on(flux(call, call.self())), each -> call.apply(0, each));
  }

  private static Value observe(Invocation call) {
    if (call.count() > 0) {
      Boxes.map(call, content -> call.accept(0, content));
    }
    return call.self();
  }

  /** The other publisher is put together in any case, but runs only where this one is empty. */
  private static Value switchIfEmpty(Invocation call) {
    Argument other = call.given(0);
    Conditions.guards(Boxes.isEmpty(call), true, call.own())
        .ifPresent(guards -> call.machine().events().guard(other.at(), guards));
    return mono(Boxes.orElse(call, () -> single(call, other.value())));
  }

  /** A lone argument holds the publishers. */
  private static Value concat(Invocation call) {
    return call.count() == 1
        ? Sequences.flatMap(call.on(flux(call, Handlers.first(call))), each -> each)
        : StreamMethods.concat(call, Sequences.FLUX);
  }

  private static Value concatWith(Invocation call) {
    return Sequences.concat(
        Sequences.FLUX, Sequences.items(call), Sequences.itemsOf(call, Handlers.first(call)));
  }
}
