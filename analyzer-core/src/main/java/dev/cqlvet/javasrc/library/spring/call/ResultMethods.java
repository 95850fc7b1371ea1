package dev.cqlvet.javasrc.library.spring.call;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Driver;
import dev.cqlvet.javasrc.library.jdk.Sequences;
import dev.cqlvet.javasrc.library.mapping.Answer;
import java.util.List;
import java.util.Optional;

/** Spring's own kinds of result. */
public final class ResultMethods {
  public static final JavaType WRITE_RESULT = JavaType.of(Packages.CORE + ".WriteResult");
  public static final JavaType REACTIVE_ROWS = JavaType.of(Packages.ROOT + ".ReactiveResultSet");

  /** An {@code EntityWriteResult}. */
  private record Written(JavaType type, Value rows, Value entity) implements Value.Opaque {
    @Override
    public List<Value> parts() {
      return List.of(rows);
    }
  }

  private ResultMethods() {}

  /** The answer to a write, with the entity that was written. */
  public static Value written(Answer answer, Argument entity) {
    return new Written(
        WRITE_RESULT, answer.rows().as(Value.Result.Aspect.ROWS, WRITE_RESULT), entity.value());
  }

  public static void declare(Library library) {
    Library.Family sets = library.like(Driver.FOUR.type("ResultSet").name());
    library
        .family()
        .in(Packages.CORE, "WriteResult EntityWriteResult")
        .on("wasApplied", sets::handle)
        .on("getRows", call -> rows(call, Sequences.LIST))
        .on("getEntity", call -> call.self() instanceof Written it ? it.entity : null);
    library
        .family()
        .in(Packages.ROOT, "ReactiveResultSet")
        .on("wasApplied", sets::handle)
        .on("rows availableRows", call -> rows(call, Sequences.FLUX));
    library
        .family()
        .extending(library.like(Sequences.LIST))
        .extending(library.like(Sequences.STREAM))
        .in(Packages.DOMAIN, "Slice Page Window")
        .on("getContent toList", call -> Sequences.as(call, call.self(), Sequences.LIST))
        .on("hasContent", Sequences::hasAny)
        .on("hasNext isLast nextPageable getPageable", call -> call.unknown(JavaType.UNKNOWN));
  }

  private static Value rows(Invocation call, String kind) {
    Value rows = call.self() instanceof Written it ? it.rows : call.self();
    return Answer.mapped(rows, JavaType.of(kind, Driver.FOUR.type("Row")), Optional.empty());
  }
}
