package dev.cqlvet.javasrc.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Visits all that is inside a statement, lambdas too, but not the bodies of local classes. */
public final class Walk {
  private final Consumer<Stmt> onStatement;
  private final Consumer<Expr> onExpression;

  private Walk(Consumer<Stmt> onStatement, Consumer<Expr> onExpression) {
    this.onStatement = onStatement;
    this.onExpression = onExpression;
  }

  /** The expressions of one kind in a statement, in the order written. */
  public static <T extends Expr> List<T> expressions(Stmt root, Class<T> kind) {
    List<T> found = new ArrayList<>();
    new Walk(_ -> {}, each -> keep(each, kind, found)).visit(root);
    return found;
  }

  /** The statements of one kind in a statement, itself included, in the order written. */
  public static <T extends Stmt> List<T> statements(Stmt root, Class<T> kind) {
    List<T> found = new ArrayList<>();
    new Walk(each -> keep(each, kind, found), _ -> {}).visit(root);
    return found;
  }

  private static <T> void keep(Object node, Class<T> kind, List<T> found) {
    if (kind.isInstance(node)) {
      found.add(kind.cast(node));
    }
  }

  private void visit(Stmt node) {
    onStatement.accept(node);
    switch (node) {
      case Stmt.Evaluate each -> visit(each.expression());
      case Stmt.Local each -> visit(each.variable().initializer());
      case Stmt.Block each -> each.body().forEach(this::visit);
      case Stmt.Group each -> each.body().forEach(this::visit);
      case Stmt.Return each -> visit(each.value());
      case Stmt.If each -> {
        visit(each.test());
        visit(each.then());
        visit(each.otherwise());
      }
      case Stmt.Repeat each -> {
        each.start().forEach(this::visit);
        visit(each.test());
        visit(each.body());
        visitAll(each.updates());
      }
      case Stmt.ForEach each -> {
        visit(each.source());
        visit(each.body());
      }
      case Stmt.Try each -> {
        visit(each.body());
        each.catches().forEach(handler -> visit(handler.body()));
        visit(each.cleanup());
      }
      case Stmt.Yield each -> visit(each.value());
      case Stmt.Throw each -> visit(each.value());
      case Stmt.Labeled each -> visit(each.body());
      case Stmt.Assert each -> visit(each.test());
      case Stmt.Delegate each -> visitAll(each.arguments());
      case Stmt.Break _, Stmt.Continue _, Stmt.LocalType _ -> {}
    }
  }

  private void visit(@Nullable Expr node) {
    if (node == null) {
      return;
    }
    onExpression.accept(node);
    switch (node) {
      case Expr.Call each -> {
        visit(each.receiver());
        visitAll(each.arguments());
      }
      case Expr.Name _, Expr.Literal _, Expr.This _, Expr.Super _ -> {}
      case Expr.Select each -> visit(each.owner());
      case Expr.New each -> visitAll(each.arguments());
      case Expr.NewArray each -> visitAll(each.members());
      case Expr.BlankArray each -> visit(each.size());
      case Expr.Index each -> visitAll(List.of(each.array(), each.index()));
      case Expr.Unary each -> visit(each.operand());
      case Expr.Binary each -> visitAll(List.of(each.left(), each.right()));
      case Expr.Sum each -> visitAll(each.terms());
      case Expr.Assign each -> visitAll(List.of(each.target(), each.value()));
      case Expr.Postfix each -> visit(each.step());
      case Expr.Conditional each -> visitAll(List.of(each.test(), each.then(), each.otherwise()));
      case Expr.Cast each -> visit(each.operand());
      case Expr.InstanceOf each -> visit(each.operand());
      case Expr.Lambda each -> visit(each.body());
      case Expr.MethodReference each -> visit(each.owner());
      case Expr.Switch each -> {
        visit(each.selector());
        each.cases().forEach(group -> group.body().forEach(this::visit));
      }
      case Expr.ClassLiteral _, Expr.Nested _, Expr.Other _ -> {}
    }
  }

  private void visitAll(List<Expr> nodes) {
    for (Expr node : nodes) {
      visit(node);
    }
  }
}
