package dev.cqlvet.javasrc.syntax;

import static dev.cqlvet.javasrc.syntax.Lowering.map;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ClassExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.NormalAnnotationExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.RecordPatternExpr;
import com.github.javaparser.ast.expr.SingleMemberAnnotationExpr;
import com.github.javaparser.ast.expr.SuperExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.expr.TypeExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.SwitchEntry;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lowers expressions. */
record ExpressionLowering(Lowering lowering) {
  List<Expr> all(List<Expression> nodes) {
    return map(nodes, this::expression);
  }

  Expr expression(Expression node) {
    Span at = lowering.at(node);
    return switch (node) {
      case NameExpr name -> new Expr.Name(name.getNameAsString(), at);
      case MethodCallExpr call ->
          new Expr.Call(
              call.getScope().map(this::expression).orElse(null),
              call.getNameAsString(),
              all(call.getArguments()),
              lowering.between(call.getName(), call),
              at);
      case LiteralExpr _ -> Literals.lower(at);
      case FieldAccessExpr field ->
          new Expr.Select(expression(field.getScope()), field.getNameAsString(), at);
      case BinaryExpr binary -> binary(binary, at);
      case ThisExpr self ->
          new Expr.This(self.getTypeName().map(name -> name.getIdentifier()).orElse(""), at);
      case AssignExpr assign -> assignment(assign, at);
      case ObjectCreationExpr creation -> creation(creation, at);
      case LambdaExpr lambda -> lambda(lambda, at);
      case MethodReferenceExpr reference ->
          new Expr.MethodReference(expression(reference.getScope()), reference.getIdentifier(), at);
      case TypeExpr type -> qualifiedName(Lowering.type(type.getType()).name(), at);
      case UnaryExpr unary -> unary(unary, at);
      case EnclosedExpr enclosed -> expression(enclosed.getInner());
      case ConditionalExpr choice ->
          new Expr.Conditional(
              expression(choice.getCondition()),
              expression(choice.getThenExpr()),
              expression(choice.getElseExpr()),
              at);
      case CastExpr cast ->
          new Expr.Cast(Lowering.type(cast.getType()), expression(cast.getExpression()), at);
      case ClassExpr literal -> new Expr.ClassLiteral(Lowering.type(literal.getType()), at);
      case ArrayAccessExpr access ->
          new Expr.Index(expression(access.getName()), expression(access.getIndex()), at);
      case ArrayCreationExpr array -> array(array, at);
      case ArrayInitializerExpr array ->
          new Expr.NewArray(TypeName.INFERRED.array(), all(array.getValues()), at);
      case InstanceOfExpr test ->
          new Expr.InstanceOf(
              expression(test.getExpression()),
              test.getPattern()
                  .map(ExpressionLowering::pattern)
                  .orElseGet(() -> new Expr.Pattern(Lowering.type(test.getType()), "", List.of())),
              at);
      case SwitchExpr choice -> choice(choice, choice);
      case SuperExpr _ -> new Expr.Super(at);
      case AnnotationExpr nested -> annotation(nested, at);
      default -> new Expr.Other(at);
    };
  }

  private Expr array(ArrayCreationExpr node, Span at) {
    TypeName type = Lowering.type(node.getElementType()).array();
    if (node.getInitializer().isPresent()) {
      return new Expr.NewArray(type, all(node.getInitializer().orElseThrow().getValues()), at);
    }
    Optional<Expression> size =
        node.getLevels().get(0).getDimension().filter(_ -> node.getLevels().size() == 1);
    return new Expr.BlankArray(type, size.map(this::expression).orElse(new Expr.Other(at)), at);
  }

  private Expr annotation(AnnotationExpr node, Span at) {
    Map<String, Expr> members = members(node);
    return new Expr.Nested(
        new Declaration.Annotation(node.getNameAsString(), () -> members, at), at);
  }

  Map<String, Expr> members(AnnotationExpr node) {
    Map<String, Expr> members = new LinkedHashMap<>();
    if (node instanceof SingleMemberAnnotationExpr single) {
      members.put("value", expression(single.getMemberValue()));
    } else if (node instanceof NormalAnnotationExpr normal) {
      normal
          .getPairs()
          .forEach(pair -> members.put(pair.getNameAsString(), expression(pair.getValue())));
    }
    return members;
  }

  /** JavaParser takes the {@code a.b} of {@code a.b::c} for a type, though it may be a field. */
  private static Expr qualifiedName(String name, Span at) {
    int dot = name.lastIndexOf('.');
    return dot < 0
        ? new Expr.Name(name, at)
        : new Expr.Select(qualifiedName(name.substring(0, dot), at), name.substring(dot + 1), at);
  }

  private Expr binary(BinaryExpr node, Span at) {
    if (node.getOperator() != BinaryExpr.Operator.PLUS) {
      return new Expr.Binary(
          node.getOperator().asString(),
          expression(node.getLeft()),
          expression(node.getRight()),
          at);
    }
    List<Expr> terms = new ArrayList<>();
    Expression rest = node;
    while (rest instanceof BinaryExpr sum && sum.getOperator() == BinaryExpr.Operator.PLUS) {
      terms.add(expression(sum.getRight()));
      rest = sum.getLeft();
    }
    terms.add(expression(rest));
    return new Expr.Sum(List.copyOf(terms.reversed()), at);
  }

  private Expr assignment(AssignExpr node, Span at) {
    Expr target = expression(node.getTarget());
    Expr value = expression(node.getValue());
    return new Expr.Assign(
        target,
        node.getOperator()
            .toBinaryOperator()
            .map(operator -> combination(operator.asString(), target, value, at))
            .orElse(value),
        at);
  }

  private static Expr combination(String operator, Expr left, Expr right, Span at) {
    return operator.equals("+")
        ? new Expr.Sum(List.of(left, right), at)
        : new Expr.Binary(operator, left, right, at);
  }

  private Expr unary(UnaryExpr node, Span at) {
    Expr operand = expression(node.getExpression());
    String operator = node.getOperator().asString();
    if (operator.length() == 1) {
      return operator.equals("+") ? operand : new Expr.Unary(operator, operand, at);
    }
    Expr one = new Expr.Literal(new Value.Constant(1, at), at);
    Expr.Assign step =
        new Expr.Assign(operand, combination(operator.substring(1), operand, one, at), at);
    return node.isPostfix() ? new Expr.Postfix(step, at) : step;
  }

  private Expr creation(ObjectCreationExpr node, Span at) {
    TypeName type = Lowering.type(node.getType());
    Declaration.Type body =
        node.getAnonymousClassBody()
            .map(members ->
                members.isEmpty()
                    ? Declaration.Type.plain("", List.of(type), at)
                    : lowering.outline(members.get(0), node).anonymous(type, at))
            .orElse(null);
    return new Expr.New(type, all(node.getArguments()), body, at);
  }

  private Expr lambda(LambdaExpr node, Span at) {
    Stmt body =
        node.getBody() instanceof ExpressionStmt lone
            ? new Stmt.Return(expression(lone.getExpression()), lowering.at(lone))
            : lowering.statements().statement(node.getBody());
    return new Expr.Lambda(
        map(node.getParameters(), each -> lowering.variable(each, each, null)), body, at);
  }

  Expr choice(SwitchNode node, Node whole) {
    return new Expr.Switch(
        expression(node.getSelector()), map(node.getEntries(), this::group), lowering.at(whole));
  }

  private Expr.Case group(SwitchEntry node) {
    List<Stmt> body = new ArrayList<>(lowering.statements().all(node.getStatements()));
    if (node.getType() == SwitchEntry.Type.EXPRESSION
        && body.getFirst() instanceof Stmt.Evaluate(Expr value)) {
      body.set(0, new Stmt.Yield(value));
    } else if (node.getType() != SwitchEntry.Type.STATEMENT_GROUP) {
      body.add(new Stmt.Break(""));
    }
    List<Expression> labels = node.isDefault() ? List.of() : node.getLabels();
    return !labels.isEmpty() && labels.getFirst().isPatternExpr()
        ? new Expr.Case(List.of(), pattern(labels.getFirst()), body)
        : new Expr.Case(all(labels), null, body);
  }

  private static Expr.Pattern pattern(Expression node) {
    return switch (node) {
      case TypePatternExpr plain ->
          new Expr.Pattern(Lowering.type(plain.getType()), plain.getNameAsString(), List.of());
      case RecordPatternExpr record ->
          new Expr.Pattern(
              Lowering.type(record.getType()),
              "",
              map(record.getPatternList(), ExpressionLowering::pattern));
      default -> new Expr.Pattern(TypeName.INFERRED, "", List.of());
    };
  }
}
