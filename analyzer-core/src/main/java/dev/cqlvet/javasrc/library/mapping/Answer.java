package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Event.Execution.Mode;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.Value.Result.Aspect;
import dev.cqlvet.javasrc.value.Box;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Operators;
import java.util.Map;
import java.util.Optional;

/**
 * What a library makes of the server's answer, which a Java type decides.
 *
 * @param call what sent the statement
 * @param rows the answer, with the columns behind an entity's properties
 * @param flag what a boolean tells; for {@code ROW}, it is the first column
 */
public record Answer(Invocation call, Value.Result rows, Aspect flag) {
  /** Sends a statement for a method that returns this type, and makes no entities of the rows. */
  public static Answer to(Invocation call, Statement statement, JavaType returned) {
    return to(call, statement, returned, Optional.empty());
  }

  /** Sends a statement for a method that returns this type. */
  public static Answer to(
      Invocation call, Statement statement, JavaType returned, Optional<Mapping> mapping) {
    Mode mode = Shape.of(returned).mode();
    int id = call.machine().events().send(statement, mode, returned, call.at()).execution();
    Value.Result rows = new Value.Result(id, Aspect.ROWS, returned, columnsOf(mapping));
    return new Answer(call, rows, isQuery(statement) ? Aspect.ROW : Aspect.APPLIED);
  }

  private static boolean isQuery(Statement statement) {
    return statement.text().characters().stripLeading().regionMatches(true, 0, "SELECT", 0, 6);
  }

  /** The same answer, whose boolean tells whether there is a row. */
  public Answer testingExistence() {
    return new Answer(call, rows, Aspect.EXISTS);
  }

  /** Says that the library throws if the statement was not applied. */
  public Answer enforced() {
    Value applied = rows.as(Aspect.APPLIED, JavaType.BOOLEAN);
    call.machine().events().use(applied, Event.ResultUse.Use.TESTED, call.at());
    return this;
  }

  /** What the method returns. */
  public Value value() {
    return as(rows.type());
  }

  /** What a library makes of rows, or of one row, that the code has fetched itself. */
  public static Value mapped(Value source, JavaType type, Optional<Mapping> mapping) {
    return Choices.map(
        source,
        each ->
            switch (each) {
              case Value.Result result ->
                  new Value.Result(
                      result.execution(),
                      Shape.of(type) == Shape.ROW ? Aspect.ROW : Aspect.ROWS,
                      type,
                      columnsOf(mapping));
              case Value.Element row when row.source() instanceof Value.Result all ->
                  new Value.Element(
                      new Value.Result(
                          all.execution(), all.aspect(), all.type(), columnsOf(mapping)),
                      row.loop(),
                      type);
              default -> Operators.retyped(each, type);
            });
  }

  private static Map<String, String> columnsOf(Optional<Mapping> mapping) {
    return mapping.map(Mapping::columnsByPath).orElse(Map.of());
  }

  private Value as(JavaType type) {
    return switch (Shape.of(type)) {
      case NOTHING, STATEMENT -> call.machine().flow().nothing();
      case FLAG -> flag == Aspect.ROW ? firstColumn(type) : truth();
      case SCALAR -> firstColumn(type);
      case ROW -> rows.as(Aspect.ROW, type);
      case ROWS, FLUX -> rows.as(Aspect.ROWS, type);
      // An empty Mono still stands for its execution, which a retry repeats.
      case MONO -> new Box(type, Shape.isDropped(type) ? rows : as(type.argument(0)));
      case OPTIONAL, FUTURE -> new Box(type, as(contentOf(type)));
    };
  }

  private static JavaType contentOf(JavaType holder) {
    return holder.simpleName().equals("ResultSetFuture")
        ? JavaType.of("com.datastax.driver.core.ResultSet")
        : holder.argument(0);
  }

  private Value truth() {
    Value truth = rows.as(flag, JavaType.BOOLEAN);
    if (flag == Aspect.APPLIED) {
      call.machine().events().use(truth, Event.ResultUse.Use.ASKED, call.at());
    }
    return truth;
  }

  private Value firstColumn(JavaType type) {
    return new Value.Column(
        rows.as(Aspect.ROW, JavaType.UNKNOWN), call.constant(0), type, call.at());
  }
}
