package dev.cqlvet.javasrc.syntax;

import com.github.javaparser.Range;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.nodeTypes.NodeWithType;
import com.github.javaparser.ast.nodeTypes.modifiers.NodeWithFinalModifier;
import com.github.javaparser.ast.type.ArrayType;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.PrimitiveType;
import com.github.javaparser.ast.type.Type;
import com.github.javaparser.ast.type.WildcardType;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns JavaParser's tree of one digest into ours: what statements and expressions share. */
record Lowering(Digest digest, CodeParser parser) {
  StatementLowering statements() {
    return new StatementLowering(this);
  }

  ExpressionLowering expressions() {
    return new ExpressionLowering(this);
  }

  Span at(Node node) {
    return between(node, node);
  }

  Span between(Node first, Node last) {
    Range from = first.getRange().orElse(null);
    Range to = last.getRange().orElse(null);
    return from == null || to == null
        ? digest.span(1, 1)
        : digest.span(from.begin.column, to.end.column);
  }

  /** The outline of the declarations from one node to another. */
  Outline outline(Node first, Node last) {
    return new Outline(between(first, last), parser);
  }

  /** A local variable, or a lambda's parameter. */
  <T extends Node & NodeWithSimpleName<?> & NodeWithType<?, Type>> Declaration.Variable variable(
      T node, NodeWithFinalModifier<?> declaration, @Nullable Expr initializer) {
    return new Declaration.Variable(
        node.getNameAsString(),
        type(node.getType()),
        initializer == null ? null : () -> initializer,
        declaration.isFinal() ? Set.of(Declaration.Modifier.FINAL) : Set.of(),
        List.of(),
        at(node.getName()));
  }

  static TypeName type(Type type) {
    if (type instanceof ClassOrInterfaceType named) {
      String name = named.getNameWithScope();
      return name.equals("var")
          ? TypeName.INFERRED
          : new TypeName(
              name,
              named.getTypeArguments().map(all -> map(all, Lowering::type)).orElse(List.of()));
    }
    return switch (type) {
      case PrimitiveType primitive -> TypeName.of(primitive.getType().asString());
      case ArrayType array -> type(array.getComponentType()).array();
      case WildcardType wildcard ->
          wildcard
              .getExtendedType()
              .or(wildcard::getSuperType)
              .map(Lowering::type)
              .orElse(TypeName.INFERRED);
      default -> type.isVoidType() ? TypeName.of("void") : TypeName.INFERRED;
    };
  }

  static <A, B> List<B> map(List<? extends A> nodes, Function<A, B> lower) {

    List<B> lowered = new ArrayList<>(nodes.size());
    for (int i = 0; i < nodes.size(); i++) {
      lowered.add(lower.apply(nodes.get(i)));
    }
    return lowered;
  }
}
