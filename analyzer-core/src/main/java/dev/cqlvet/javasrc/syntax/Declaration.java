package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something that has a name and may have annotations. */
public sealed interface Declaration {
  String name();

  List<Annotation> annotations();

  Set<Modifier> modifiers();

  /** Where the name stands. */
  Span at();

  /** The modifiers that bear on evaluation. Those that an interface implies are filled in. */
  enum Modifier {
    STATIC,
    FINAL,
    PRIVATE,
    ABSTRACT,
    TRANSIENT,
    ENUM_CONSTANT
  }

  /** The sorts of type declaration. */
  enum Kind {
    CLASS,
    INTERFACE,
    ENUM,
    RECORD
  }

  /** An annotation; a lone member is named {@code value}. */
  record Annotation(String name, Supplier<Map<String, Expr>> code, Span at) {
    public Map<String, Expr> members() {
      return code.get();
    }

    public String simpleName() {
      return name.substring(name.lastIndexOf('.') + 1);
    }
  }

  /** A field, record component, parameter or local. An enum constant is a field made by new. */
  record Variable(
      String name,
      TypeName type,
      @Nullable Supplier<Expr> code,
      Set<Modifier> modifiers,
      List<Annotation> annotations,
      Span at)
      implements Declaration {
    /** This needs no parse. */
    public boolean hasInitializer() {
      return code != null;
    }

    public @Nullable Expr initializer() {
      return code == null ? null : code.get();
    }
  }

  /** A type parameter and its first bound. */
  record TypeParameter(String name, TypeName bound) {}

  /**
   * A method, a constructor ({@link #CONSTRUCTOR}) or an initializer block ({@link #INITIALIZER}).
   */
  record Method(
      String name,
      List<TypeParameter> typeParameters,
      List<Variable> parameters,
      boolean variadic,
      TypeName result,
      @Nullable Body body,
      Set<Modifier> modifiers,
      List<Annotation> annotations,
      Span at)
      implements Declaration {
    public static final String CONSTRUCTOR = "<new>";
    public static final String INITIALIZER = "<block>";
  }

  /** A class, interface, enum or record. A superclass is the first of the supertypes. */
  record Type(
      String name,
      Kind kind,
      List<TypeParameter> typeParameters,
      List<TypeName> supertypes,
      List<Variable> fields,
      List<Method> methods,
      List<Type> nested,
      Set<Modifier> modifiers,
      List<Annotation> annotations,
      Span at)
      implements Declaration {
    /** A class that no heading declares, and that has no members yet. */
    static Type plain(String name, List<TypeName> supertypes, Span at) {
      return new Type(
          name,
          Kind.CLASS,
          List.of(),
          supertypes,
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          Set.of(),
          List.of(),
          at);
    }
  }
}
