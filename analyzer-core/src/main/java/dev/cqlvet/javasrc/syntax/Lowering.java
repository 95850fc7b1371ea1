package dev.cqlvet.javasrc.syntax;

import com.github.javaparser.Range;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.type.ArrayType;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.PrimitiveType;
import com.github.javaparser.ast.type.Type;
import com.github.javaparser.ast.type.WildcardType;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns JavaParser's tree of one digest into ours: what its three parts share. */
final class Lowering {
  private final Digest digest;
  private final @Nullable Function<Span, Body> laterBodies;

  /** Takes the way to parse a body that an outline left empty, or null if none was. */
  Lowering(Digest digest, @Nullable Function<Span, Body> laterBodies) {
    this.digest = digest;
    this.laterBodies = laterBodies;
  }

  DeclarationLowering declarations() {
    return new DeclarationLowering(this);
  }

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

  Body body(BlockStmt block) {
    if (laterBodies != null && block.isEmpty()) {
      return laterBodies.apply(at(block));
    }
    Stmt.Block lowered = statements().block(block);
    return new Body(at(block), () -> lowered);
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
