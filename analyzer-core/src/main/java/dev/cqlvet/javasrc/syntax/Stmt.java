package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. */
public sealed interface Stmt {
  Stmt NOTHING = new Block(List.of());

  /** Statements in order. */
  record Block(List<Stmt> body) implements Stmt {}

  /** Statements that open no scope, as those of {@code int a, b;}. */
  record Group(List<Stmt> body) implements Stmt {}

  /** A local variable. */
  record Local(Declaration.Variable variable) implements Stmt {}

  /** An expression whose value is dropped. */
  record Evaluate(Expr expression) implements Stmt {}

  /** {@code if}. */
  record If(Expr test, Stmt then, Stmt otherwise) implements Stmt {}

  /** {@code for}, {@code while} or {@code do}; a {@code do} has its test among the updates. */
  record Repeat(List<Stmt> start, @Nullable Expr test, List<Expr> updates, Stmt body, Span header)
      implements Stmt {}

  /** The enhanced {@code for}. */
  record ForEach(Declaration.Variable variable, Expr source, Stmt body, Span header)
      implements Stmt {}

  /** {@code try}; its resources are the first statements of its body. */
  record Try(Block body, List<Catch> catches, Stmt cleanup) implements Stmt {}

  /** {@code return}. */
  record Return(@Nullable Expr value, Span at) implements Stmt {}

  /** {@code yield}, or the expression after a case's arrow. */
  record Yield(Expr value) implements Stmt {}

  /** {@code throw}. */
  record Throw(Expr value) implements Stmt {}

  /** {@code break}; the label may be empty. */
  record Break(String label) implements Stmt {}

  /** {@code continue}; the label may be empty. */
  record Continue(String label) implements Stmt {}

  /** A statement with a label. */
  record Labeled(String label, Stmt body) implements Stmt {}

  /** {@code assert}. */
  record Assert(Expr test) implements Stmt {}

  /** {@code this(…)} or {@code super(…)}, told apart by the target. */
  record Delegate(Expr target, List<Expr> arguments, Span at) implements Stmt {}

  /** A class or record that is declared in a method. */
  record LocalType(Declaration.Type type) implements Stmt {}

  /** One {@code catch} clause. */
  record Catch(List<TypeName> types, String name, Block body, Span header) {}
}
