package dev.cqlvet.javasrc.project;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.syntax.Declaration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A field, record component or enum constant of the project. There is one object for each. */
public final class JavaField implements Annotated {
  private final JavaClass owner;
  private final Declaration.Variable declaration;

  private @Nullable JavaType type;

  JavaField(JavaClass owner, Declaration.Variable declaration) {
    this.owner = owner;
    this.declaration = declaration;
  }

  @Override
  public Declaration.Variable declaration() {
    return declaration;
  }

  @Override
  public JavaClass scope() {
    return owner;
  }

  public String name() {
    return declaration.name();
  }

  public JavaType type() {
    if (type == null) {
      type = owner.resolve(declaration.type());
    }
    return type;
  }

  /** Its type in an object of this type, whose arguments fill in the type variables. */
  public JavaType typeIn(JavaType receiver) {
    Map<String, JavaType> variables = owner.variablesIn(receiver);
    return variables.isEmpty() ? type() : owner.resolve(declaration.type(), variables);
  }

  public boolean isEnumConstant() {
    return is(Declaration.Modifier.ENUM_CONSTANT);
  }
}
