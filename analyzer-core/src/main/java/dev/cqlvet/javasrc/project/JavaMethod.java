package dev.cqlvet.javasrc.project;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.syntax.Body;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.TypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A method, constructor or initializer block of the project. There is one object for each. */
public final class JavaMethod implements Annotated {
  private final JavaClass owner;
  private final Declaration.Method declaration;
  private @Nullable List<JavaType> parameterTypes;
  private @Nullable JavaType result;

  JavaMethod(JavaClass owner, Declaration.Method declaration) {
    this.owner = owner;
    this.declaration = declaration;
  }

  @Override
  public Declaration.Method declaration() {
    return declaration;
  }

  @Override
  public JavaClass scope() {
    return owner;
  }

  public String name() {
    return declaration.name();
  }

  public int arity() {
    return declaration.parameters().size();
  }

  public boolean hasBody() {
    return declaration.body() != null;
  }

  /** Whether it is a constructor or an initializer block. */
  public boolean initializes() {
    return name().startsWith("<");
  }

  /** Whether it is {@code equals}, {@code hashCode} or {@code toString}, which send nothing. */
  public boolean isBoilerplate() {
    return name().equals("equals") || name().equals("hashCode") || name().equals("toString");
  }

  /** Whether its body holds this name as a word. */
  public boolean mentions(String word) {
    Body body = declaration.body();
    return body != null && body.mentions(word);
  }

  public List<JavaType> parameterTypes() {
    if (parameterTypes == null) {
      List<JavaType> types = new ArrayList<>();
      for (Declaration.Variable parameter : declaration.parameters()) {
        types.add(resolve(parameter.type()));
      }
      parameterTypes = types;
    }
    return parameterTypes;
  }

  /** What it returns on an object of this type, whose arguments fill in the type variables. */
  public JavaType resultIn(JavaType receiver) {
    Map<String, JavaType> variables = owner.variablesIn(receiver);
    if (!variables.isEmpty()) {
      return resolve(declaration.result(), variables);
    }
    if (result == null) {
      result = resolve(declaration.result());
    }
    return result;
  }

  public boolean givesText() {
    return resultIn(JavaType.UNKNOWN).equals(JavaType.STRING);
  }

  /** A type that is written in it. */
  public JavaType resolve(TypeName type) {
    return resolve(type, Map.of());
  }

  private JavaType resolve(TypeName type, Map<String, JavaType> ofClass) {
    if (declaration.typeParameters().isEmpty()) {
      return owner.resolve(type, ofClass);
    }
    Map<String, JavaType> variables = new HashMap<>(ofClass);
    for (Declaration.TypeParameter parameter : declaration.typeParameters()) {
      variables.put(parameter.name(), owner.resolve(TypeName.of(parameter.bound().name())));
    }
    return owner.resolve(type, variables);
  }

  /** Whether one could override the other. A type variable matches any type. */
  public boolean hasSignatureOf(JavaMethod other) {
    if (!name().equals(other.name()) || arity() != other.arity()) {
      return false;
    }
    for (int i = 0; i < arity(); i++) {
      if (!parameterTypes().get(i).name().equals(other.parameterTypes().get(i).name())
          && !other.owner.hasTypeVariable(other.declaration.parameters().get(i).type().name())
          && parameterTypes().get(i).isKnown()) {
        return false;
      }
    }
    return true;
  }
}
