package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.TypeName;
import dev.cqlvet.javasrc.value.Box;
import dev.cqlvet.javasrc.value.Buildable;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.ClassLiteral;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.Weight;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Evaluates expressions. */
final class Expressions {
  private final Machine machine;

  Expressions(Machine machine) {
    this.machine = machine;
  }

  Value evaluate(Expr expression) {
    machine.step();
    return switch (expression) {
      case Expr.Name name -> machine.names().read(name);
      case Expr.Call call -> machine.calls().evaluate(call);
      case Expr.Literal literal -> literal.value();
      case Expr.Select select -> machine.names().read(select);
      case Expr.This self -> machine.names().self(self.qualifier());
      case Expr.Assign assign -> machine.names().assign(assign.target(), evaluate(assign.value()));
      case Expr.Binary binary -> binary(binary);
      case Expr.Sum sum -> sum(sum);
      case Expr.New creation -> machine.creation().evaluate(creation);
      case Expr.Lambda lambda -> machine.closures().lambda(lambda);
      case Expr.MethodReference reference -> machine.closures().reference(reference);
      case Expr.Unary unary -> unary(unary);
      case Expr.Conditional choice ->
          machine.branch(
              evaluate(choice.test()),
              choice.test().at(),
              () -> evaluate(choice.then()),
              () -> evaluate(choice.otherwise()));
      case Expr.Cast cast -> cast(evaluate(cast.operand()), resolve(cast.type()), cast.at());
      case Expr.Postfix postfix -> postfix(postfix);
      case Expr.Index index ->
          machine.iteration().at(evaluate(index.array()), evaluate(index.index()), index.at());
      case Expr.NewArray array ->
          machine.heap().array(resolve(array.type()), arguments(array.members()));
      case Expr.BlankArray array -> blank(array);
      case Expr.InstanceOf test -> matches(evaluate(test.operand()), test.pattern(), test.at());
      case Expr.Switch choice -> new Switches(machine, choice).evaluate();
      case Expr.ClassLiteral literal -> new ClassLiteral(resolve(literal.type()));
      case Expr.Super _ -> machine.frame().self;
      case Expr.Nested _, Expr.Other _ -> machine.unknown(JavaType.UNKNOWN, expression.at());
    };
  }

  List<Argument> arguments(List<Expr> expressions) {
    List<Argument> arguments = new ArrayList<>(expressions.size());
    for (Expr expression : expressions) {
      arguments.add(Argument.of(evaluate(expression), expression));
    }
    return arguments;
  }

  private JavaType resolve(TypeName name) {
    return machine.frame().resolve(name);
  }

  private Value binary(Expr.Binary binary) {
    String operator = binary.operator();
    Value left = evaluate(binary.left());
    if (!operator.equals("&&") && !operator.equals("||")) {
      return strict(operator, left, evaluate(binary.right()), binary.at());
    }
    Value[] right = {new Value.Constant(operator.equals("||"), binary.at())};
    Supplier<Value> second = () -> right[0] = evaluate(binary.right());
    Supplier<Value> skip = machine.flow()::nothing;
    boolean conjunction = operator.equals("&&");
    machine
        .flow()
        .branch(left, binary.left().at(), conjunction ? second : skip, conjunction ? skip : second);
    return Operators.binary(operator, left, right[0], binary.at());
  }

  private Value strict(String operator, Value left, Value right, Span at) {
    boolean comparesIdentity = operator.equals("==") || operator.equals("!=");
    if (comparesIdentity
        && left instanceof Ref a
        && right instanceof Ref b
        && a.birth != null
        && b.birth != null
        && (a.equals(b) || !a.birth.equals(b.birth))) {
      return new Value.Constant(a.equals(b) == operator.equals("=="), at);
    }
    return Operators.binary(operator, operand(left), operand(right), at);
  }

  /** A box is never null, whatever it holds. */
  private Value operand(Value value) {
    return Choices.map(value, each -> each instanceof Box ? each : machine.heap().freeze(each));
  }

  private Value unary(Expr.Unary unary) {
    Value operand = evaluate(unary.operand());
    Span at = unary.at();
    return switch (unary.operator()) {
      case "!" -> Operators.not(operand, at);
      case "-" -> Operators.negate(operand, at);
      default ->
          Weight.computed(
              unary.operator(),
              List.of(operand),
              Operators.promoted(operand.type(), JavaType.INT),
              at);
    };
  }

  private Value postfix(Expr.Postfix postfix) {
    Value before = evaluate(postfix.step().target());
    evaluate(postfix.step());
    return before;
  }

  private Value sum(Expr.Sum sum) {
    Expr first = sum.terms().getFirst();
    Value total = evaluate(first);
    List<Text> texts = new ArrayList<>();
    for (Expr term : sum.terms().subList(1, sum.terms().size())) {
      Value next = evaluate(term);
      if (texts.isEmpty() && !isString(total) && !isString(next)) {
        total = Operators.arithmetic("+", operand(total), operand(next), sum.at());
        continue;
      }
      if (texts.isEmpty()) {
        texts.add(machine.strings().of(total, first.at()));
      }
      texts.add(machine.strings().of(next, term.at()));
    }
    if (texts.isEmpty()) {
      return total;
    }
    // A local that grows is still the statement that was begun in it; a constant is only a piece.
    boolean grows =
        total instanceof Text
            && first instanceof Expr.Name name
            && machine.frame().variable(name.name()) != null;
    return machine.strings().join(texts, grows ? texts.getFirst().origin() : sum.at());
  }

  private static boolean isString(Value value) {
    return value.type().equals(JavaType.STRING);
  }

  /** The places of an array are followed where it may be filled with the names of columns. */
  private Value blank(Expr.BlankArray array) {
    JavaType type = resolve(array.type());
    long size =
        type.argument(0).equals(JavaType.STRING) ? evaluate(array.size()).number().orElse(0) : 0;
    return machine
        .heap()
        .allocate(
            size > 0 && size <= Iteration.MAX_UNROLLED
                ? Items.of(
                    type,
                    Collections.nCopies((int) size, machine.unknown(JavaType.STRING, array.at())))
                : machine.unknown(type, array.at()));
  }

  /** A cast tells more of an object than its declared type did. */
  private static Value cast(Value value, JavaType type, Span at) {
    Value converted = Operators.convert(value, type, at);
    return type.isKnown() && !type.isNumber() ? Operators.retyped(converted, type) : converted;
  }

  private boolean cannotBe(Value value, JavaType type) {
    return value instanceof Value.Null
        || (machine.heap().content(value) instanceof Buildable builder && builder.cannotBe(type));
  }

  /** Declares a pattern's variables, and gives the test of whether a value matches it. */
  Value matches(Value value, Expr.Pattern pattern, Span at) {
    JavaType type = resolve(pattern.type());
    Value typed = cast(value, type, at);
    machine.names().declare(pattern.name(), type, typed, at);
    JavaClass record = pattern.components().isEmpty() ? null : machine.find(type);
    List<JavaField> components = record == null ? List.of() : record.instanceFields();
    for (int i = 0; i < pattern.components().size(); i++) {
      Value part =
          i < components.size()
              ? machine.fields().read(typed, components.get(i).name(), at)
              : machine.unknown(JavaType.UNKNOWN, at);
      matches(part, pattern.components().get(i), at);
    }
    if (Choice.alternativesOf(value).stream().allMatch(each -> cannotBe(each.value(), type))) {
      return new Value.Constant(false, at);
    }
    return !Operators.isSymbolic(value) && value.type().name().equals(type.name())
        ? new Value.Constant(true, at)
        : Weight.computed(
            "instanceof " + type.simpleName(), List.of(operand(value)), JavaType.BOOLEAN, at);
  }
}
