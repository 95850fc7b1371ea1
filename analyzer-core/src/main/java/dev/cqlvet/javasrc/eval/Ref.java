package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.value.Cell;
import dev.cqlvet.source.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A mutable object: one of the project's, with fields, or a library's, with one content. */
final class Ref implements Value.Opaque {
  private final JavaType type;
  private final @Nullable JavaClass declaration;
  private final Cell content;
  private final Map<String, Cell> fields = new LinkedHashMap<>();

  /** For an object of an inner class, where it was created. */
  @Nullable Frame enclosing;

  /** The chain in which an object of the project's was created, seen from outside its own file. */
  @Nullable Span birth;

  /** For an array of arguments, where each member is written. */
  List<Argument> members = List.of();

  /** Whether a method has returned the object itself, as a builder's do. */
  boolean fluent;

  /**
   * Makes an object. The content of a project's object is what stands for it in a fact, if that is
   * not its fields: a parameter, say, or an enum constant.
   */
  Ref(JavaType type, @Nullable JavaClass declaration, Cell content) {
    this.type = type;
    this.declaration = declaration;
    this.content = content;
  }

  @Override
  public JavaType type() {
    return declaration == null ? content.value().type() : type;
  }

  /**
   * Whether a value is one particular object: one that evaluation has made, or a named constant.
   */
  static boolean isKnown(Value value) {
    return value instanceof Ref || value instanceof Value.Named;
  }

  @Nullable JavaClass declaration() {
    return declaration;
  }

  Cell content() {
    return content;
  }

  Map<String, Cell> fields() {
    return fields;
  }

  /** A copy of its fields as they are now, which outlasts the branch that has set them. */
  Ref snapshot() {
    Ref copy = new Ref(type, declaration, content);
    fields.forEach((name, cell) -> copy.fields.put(name, cell.sibling(cell.value())));
    copy.enclosing = enclosing;
    return copy;
  }

  Cell field(String name, Supplier<Value> initial) {
    Cell cell = fields.get(name);
    if (cell == null) {
      cell = content.sibling(initial.get());
      fields.put(name, cell);
    }
    return cell;
  }
}
