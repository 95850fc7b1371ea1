package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.fact.Event.Execution.Mode;
import dev.cqlvet.javasrc.fact.JavaType;

/** What a method's return type holds of the server's answer. */
enum Shape {
  NOTHING,
  FLAG,
  SCALAR,
  ROW,
  ROWS,
  /** The method hands its statement to the caller, and does not send it. */
  STATEMENT,
  OPTIONAL,
  FUTURE,
  MONO,
  FLUX;

  static Shape of(JavaType type) {
    return switch (type.unboxed().simpleName()) {
      case "void", "Void" -> NOTHING;
      case "boolean" -> FLAG;
      case "Statement", "BoundStatement" -> STATEMENT;
      case "Optional" -> OPTIONAL;
      case "CompletionStage",
          "CompletableFuture",
          "Future",
          "ListenableFuture",
          "ResultSetFuture" ->
          FUTURE;
      case "Mono", "Single", "Maybe", "Completable", "Uni" -> MONO;
      case "Flux",
          "Publisher",
          "Flowable",
          "Observable",
          "Multi",
          "ReactiveResultSet",
          "MappedReactiveResultSet" ->
          FLUX;
      case "[]",
          "Iterable",
          "Collection",
          "List",
          "ArrayList",
          "Set",
          "Stream",
          "Streamable",
          "Slice",
          "Page",
          "Window",
          "SearchResults",
          "ResultSet",
          "AsyncResultSet",
          "PagingIterable",
          "MappedAsyncPagingIterable",
          "WriteResult" ->
          ROWS;
      case "Result" -> type.arguments().isEmpty() ? ROW : ROWS;
      case "Map", "Object" -> ROW;
      default -> type.isNumber() || type.name().startsWith("java.") ? SCALAR : ROW;
    };
  }

  /** Whether a method of this type tells its caller nothing of the answer. */
  static boolean isDropped(JavaType returned) {
    Shape shape = of(returned);
    return shape == NOTHING
        || ((shape == FUTURE || shape == MONO) && isDropped(returned.argument(0)));
  }

  Mode mode() {
    return switch (this) {
      case FUTURE -> Mode.ASYNC;
      case MONO, FLUX -> Mode.REACTIVE;
      case NOTHING, FLAG, SCALAR, ROW, ROWS, STATEMENT, OPTIONAL -> Mode.SYNC;
    };
  }
}
