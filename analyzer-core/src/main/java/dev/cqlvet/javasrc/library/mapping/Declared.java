package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Driver;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A call of a method that has no body, because a library implements it.
 *
 * @param call its receiver's type has the type arguments that are known
 * @param method the declaration
 */
public record Declared(Invocation call, JavaMethod method) {
  /** An argument, with the parameter that takes it. */
  public record Passed(Declaration.Variable parameter, JavaType type, Argument argument) {}

  public World world() {
    return call.machine().world();
  }

  /** Whether nobody calls the method here: it is looked at for what it declares. */
  public boolean isAlone() {
    return call.at().equals(method.declaration().at());
  }

  public JavaType returned() {
    return method.resultIn(call.self().type());
  }

  public Optional<Attributes> annotation(String qualifiedName) {
    return Attributes.of(world(), method, qualifiedName);
  }

  public Optional<Attributes> annotation(Passed on, String qualifiedName) {
    JavaClass scope = method.scope();
    return scope
        .annotation(on.parameter(), qualifiedName)
        .map(found -> new Attributes(world(), scope, found));
  }

  /** One for each parameter. Variadic arguments come as the array that they make. */
  public List<Passed> arguments() {
    List<Passed> all = new ArrayList<>();
    for (int i = 0; i < method.arity(); i++) {
      JavaType type = method.parameterTypes().get(i);
      Argument given = call.given(i);
      if (method.declaration().variadic()
          && i == method.arity() - 1
          && !given.value().type().isArray()) {
        List<Argument> rest = call.arguments().subList(Math.min(i, call.count()), call.count());
        given = new Argument(call.machine().heap().array(type, rest), call.own());
      }
      Value value = Operators.convert(given.value(), type, given.at());
      all.add(
          new Passed(
              method.declaration().parameters().get(i),
              type,
              new Argument(value, given.at(), given.label())));
    }
    return all;
  }

  /** A statement with the steps that the library takes: it prepares it, and the method binds it. */
  public Statement stepped(Statement statement, Span prepared) {
    return statement
        .with(new Statement.Step(Statement.Step.Kind.PREPARED, prepared))
        .with(new Statement.Step(Statement.Step.Kind.BOUND, method.declaration().at()));
  }

  /** Sends a statement or, if that is what the method returns, hands it back. */
  public Value run(Statement statement, Optional<Mapping> mapping) {
    return run(statement, mapping, answer -> answer);
  }

  /** The same, where the library reads the answer in a way of its own. */
  public Value run(Statement statement, Optional<Mapping> mapping, UnaryOperator<Answer> reading) {
    JavaType returned = returned();
    if (Shape.of(returned) == Shape.STATEMENT) {
      call.machine().events().declare(statement, call.at());
      return isAlone() ? call.machine().flow().nothing() : handedOut(statement);
    }
    Answer answer = reading.apply(Answer.to(call, statement, returned, mapping));
    if (isAlone()) {
      // Only a caller can be said to ask whether the statement was applied.
      return Shape.isDropped(returned) ? call.machine().flow().nothing() : answer.rows();
    }
    return answer.value();
  }

  private Value handedOut(Statement statement) {
    Driver driver = statement.api() == Api.MAPPER_3 ? Driver.THREE : Driver.FOUR;
    Statement bound = statement.with(new Statement.Step(Statement.Step.Kind.BOUND, call.at()));
    return driver.create(call, "BoundStatement", bound);
  }
}
