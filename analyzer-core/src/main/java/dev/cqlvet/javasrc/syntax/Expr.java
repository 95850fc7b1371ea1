package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. Parentheses are gone, and literals are already values. */
public sealed interface Expr {
  Span at();

  /** A string, number, character, boolean or null. */
  record Literal(Value value, Span at) implements Expr {}

  /** A variable, a field, or the start of a qualified name. */
  record Name(String name, Span at) implements Expr {}

  /** {@code owner.name}. */
  record Select(Expr owner, String name, Span at) implements Expr {}

  /** {@code this}; the qualifier names an enclosing class, or is empty. */
  record This(String qualifier, Span at) implements Expr {}

  /** {@code super}, as a receiver. */
  record Super(Span at) implements Expr {}

  /** A method call; {@code own} runs from the method's name to the closing parenthesis. */
  record Call(@Nullable Expr receiver, String name, List<Expr> arguments, Span own, Span at)
      implements Expr {}

  /** {@code new T(…)}, with the body of an anonymous class if it has one. */
  record New(TypeName type, List<Expr> arguments, Declaration.@Nullable Type body, Span at)
      implements Expr {}

  /** An array with its members. */
  record NewArray(TypeName type, List<Expr> members, Span at) implements Expr {}

  /** An array of which only the size is given. */
  record BlankArray(TypeName type, Expr size, Span at) implements Expr {}

  /** {@code array[index]}. */
  record Index(Expr array, Expr index, Span at) implements Expr {}

  /** {@code !}, {@code -} or {@code ~}. */
  record Unary(String operator, Expr operand, Span at) implements Expr {}

  /** Any binary operator but {@code +}. */
  record Binary(String operator, Expr left, Expr right, Span at) implements Expr {}

  /** A chain of {@code +}, kept flat since it may be thousands long. */
  record Sum(List<Expr> terms, Span at) implements Expr {}

  /** An assignment; a compound one, or a prefix increment, has its operator in the value. */
  record Assign(Expr target, Expr value, Span at) implements Expr {}

  /** {@code i++} or {@code i--}: gives the target's value from before the assignment. */
  record Postfix(Assign step, Span at) implements Expr {}

  /** {@code test ? then : otherwise}. */
  record Conditional(Expr test, Expr then, Expr otherwise, Span at) implements Expr {}

  /** {@code (type) operand}. */
  record Cast(TypeName type, Expr operand, Span at) implements Expr {}

  /** {@code operand instanceof pattern}. */
  record InstanceOf(Expr operand, Pattern pattern, Span at) implements Expr {}

  /** A lambda. An expression as its body is a {@link Stmt.Return} of it. */
  record Lambda(List<Declaration.Variable> parameters, Stmt body, Span at) implements Expr {}

  /** {@code owner::name}. */
  record MethodReference(Expr owner, String name, Span at) implements Expr {}

  /** A switch, as an expression or a statement. */
  record Switch(Expr selector, List<Case> cases, Span at) implements Expr {}

  /** {@code T.class}. */
  record ClassLiteral(TypeName type, Span at) implements Expr {}

  /** An annotation as the value of another. */
  record Nested(Declaration.Annotation annotation, Span at) implements Expr {}

  /** Something that the reader has no use for. */
  record Other(Span at) implements Expr {}

  /** A type test, with the variable that it declares (or an empty name), and a record's parts. */
  record Pattern(TypeName type, String name, List<Pattern> components) {}

  /** One group of a switch. With no label and no pattern it is the default. */
  record Case(List<Expr> labels, @Nullable Pattern pattern, List<Stmt> body) {}
}
