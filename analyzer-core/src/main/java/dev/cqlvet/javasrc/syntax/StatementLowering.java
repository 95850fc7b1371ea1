package dev.cqlvet.javasrc.syntax;

import static dev.cqlvet.javasrc.syntax.Lowering.map;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.AssertStmt;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.LocalClassDeclarationStmt;
import com.github.javaparser.ast.stmt.LocalRecordDeclarationStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchStmt;
import com.github.javaparser.ast.stmt.SynchronizedStmt;
import com.github.javaparser.ast.stmt.ThrowStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.UnparsableStmt;
import com.github.javaparser.ast.stmt.WhileStmt;
import com.github.javaparser.ast.stmt.YieldStmt;
import com.github.javaparser.ast.type.Type;
import com.github.javaparser.ast.type.UnionType;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Lowers statements. */
record StatementLowering(Lowering lowering) {
  Stmt.Block block(BlockStmt node) {
    return new Stmt.Block(all(node.getStatements()));
  }

  List<Stmt> all(List<Statement> nodes) {
    return map(nodes, this::statement);
  }

  Stmt statement(Statement node) {
    return switch (node) {
      case ExpressionStmt plain -> evaluation(plain.getExpression());
      case ReturnStmt exit ->
          new Stmt.Return(exit.getExpression().map(this::value).orElse(null), lowering.at(exit));
      case BlockStmt block -> block(block);
      case IfStmt branch ->
          new Stmt.If(
              value(branch.getCondition()),
              statement(branch.getThenStmt()),
              branch.getElseStmt().map(this::statement).orElse(Stmt.NOTHING));
      case ForEachStmt loop ->
          new Stmt.ForEach(
              lowering.variable(loop.getVariableDeclarator(), loop.getVariable(), null),
              value(loop.getIterable()),
              statement(loop.getBody()),
              header(loop, loop.getBody()));
      case ForStmt loop ->
          new Stmt.Repeat(
              map(loop.getInitialization(), this::evaluation),
              loop.getCompare().map(this::value).orElse(null),
              map(loop.getUpdate(), this::value),
              statement(loop.getBody()),
              header(loop, loop.getBody()));
      case WhileStmt loop ->
          new Stmt.Repeat(
              List.of(),
              value(loop.getCondition()),
              List.of(),
              statement(loop.getBody()),
              header(loop, loop.getBody()));
      case DoStmt loop ->
          new Stmt.Repeat(
              List.of(),
              null,
              List.of(value(loop.getCondition())),
              statement(loop.getBody()),
              header(loop, loop.getBody()));
      case TryStmt attempt -> attempt(attempt);
      case ThrowStmt exit -> new Stmt.Throw(value(exit.getExpression()));
      case SwitchStmt choice -> new Stmt.Evaluate(lowering.expressions().choice(choice, choice));
      case YieldStmt exit -> new Stmt.Yield(value(exit.getExpression()));
      case BreakStmt exit -> new Stmt.Break(exit.getLabel().map(SimpleName::asString).orElse(""));
      case ContinueStmt exit ->
          new Stmt.Continue(exit.getLabel().map(SimpleName::asString).orElse(""));
      case LabeledStmt labeled ->
          new Stmt.Labeled(labeled.getLabel().asString(), statement(labeled.getStatement()));
      case SynchronizedStmt locked -> block(locked.getBody());
      case AssertStmt check -> new Stmt.Assert(value(check.getCheck()));
      case ExplicitConstructorInvocationStmt call -> delegation(call);
      case LocalClassDeclarationStmt _, LocalRecordDeclarationStmt _ ->
          new Stmt.Group(map(lowering.outline(node, node).types(), Stmt.LocalType::new));
      // What follows a gap may rest on it, so the method ends here, with an unknown result.
      case UnparsableStmt gap ->
          new Stmt.Return(new Expr.Other(lowering.at(gap)), lowering.at(gap));
      default -> Stmt.NOTHING;
    };
  }

  private Stmt evaluation(Expression node) {
    if (!(node instanceof VariableDeclarationExpr declaration)) {
      return new Stmt.Evaluate(value(node));
    }
    List<Stmt> locals =
        map(
            declaration.getVariables(),
            each ->
                new Stmt.Local(
                    lowering.variable(
                        each, declaration, each.getInitializer().map(this::value).orElse(null))));
    return locals.size() == 1 ? locals.getFirst() : new Stmt.Group(locals);
  }

  private Stmt attempt(TryStmt node) {
    List<Stmt> body = new ArrayList<>(map(node.getResources(), this::evaluation));
    body.addAll(all(node.getTryBlock().getStatements()));
    return new Stmt.Try(
        new Stmt.Block(body),
        map(node.getCatchClauses(), this::handler),
        node.getFinallyBlock().map(this::statement).orElse(Stmt.NOTHING));
  }

  private Stmt.Catch handler(CatchClause node) {
    Type caught = node.getParameter().getType();
    return new Stmt.Catch(
        caught instanceof UnionType union
            ? map(union.getElements(), Lowering::type)
            : List.of(Lowering.type(caught)),
        node.getParameter().getNameAsString(),
        block(node.getBody()),
        header(node, node.getBody()));
  }

  private Stmt delegation(ExplicitConstructorInvocationStmt node) {
    Span at = lowering.at(node);
    Expr target = node.isThis() ? new Expr.This("", at) : new Expr.Super(at);
    return new Stmt.Delegate(target, lowering.expressions().all(node.getArguments()), at);
  }

  private Span header(Node whole, Node body) {
    Span all = lowering.at(whole);
    Span before = all.file().span(all.start(), Math.max(all.start(), lowering.at(body).start()));
    return all.file().span(all.start(), all.start() + before.text().stripTrailing().length());
  }

  private Expr value(Expression node) {
    return lowering.expressions().expression(node);
  }
}
