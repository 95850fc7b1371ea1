package dev.cqlvet.javasrc.syntax;

import static dev.cqlvet.javasrc.syntax.Lowering.map;

import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.body.EnumDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.expr.NormalAnnotationExpr;
import com.github.javaparser.ast.expr.SingleMemberAnnotationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithImplements;
import com.github.javaparser.ast.nodeTypes.NodeWithModifiers;
import com.github.javaparser.ast.nodeTypes.NodeWithTypeParameters;
import com.github.javaparser.ast.stmt.BlockStmt;
import dev.cqlvet.javasrc.syntax.Declaration.Annotation;
import dev.cqlvet.javasrc.syntax.Declaration.Kind;
import dev.cqlvet.javasrc.syntax.Declaration.Method;
import dev.cqlvet.javasrc.syntax.Declaration.Modifier;
import dev.cqlvet.javasrc.syntax.Declaration.Variable;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers types and their members. */
record DeclarationLowering(Lowering lowering) {
  private static final Set<Modifier> CONSTANT = EnumSet.of(Modifier.STATIC, Modifier.FINAL);

  List<Declaration.Type> types(List<TypeDeclaration<?>> nodes) {
    return map(nodes, this::type);
  }

  Declaration.Type type(TypeDeclaration<?> node) {
    Kind kind = Kind.INTERFACE;
    List<TypeName> supertypes = new ArrayList<>();
    List<Variable> fields = new ArrayList<>();
    if (node instanceof ClassOrInterfaceDeclaration plain) {
      kind = plain.isInterface() ? Kind.INTERFACE : Kind.CLASS;
      supertypes.addAll(map(plain.getExtendedTypes(), Lowering::type));
    } else if (node instanceof EnumDeclaration enumeration) {
      kind = Kind.ENUM;
      fields.addAll(map(enumeration.getEntries(), entry -> constant(entry, enumeration)));
    } else if (node instanceof RecordDeclaration record) {
      kind = Kind.RECORD;
      fields.addAll(map(record.getParameters(), this::parameter));
    }
    if (node instanceof NodeWithImplements<?> implementing) {
      supertypes.addAll(map(implementing.getImplementedTypes(), Lowering::type));
    }
    Declaration.Type type =
        new Declaration.Type(
            node.getNameAsString(),
            kind,
            node instanceof NodeWithTypeParameters<?> generic ? typeParameters(generic) : List.of(),
            supertypes,
            fields,
            new ArrayList<>(),
            new ArrayList<>(),
            modifiers(node),
            annotations(node.getAnnotations()),
            lowering.at(node.getName()));
    return withMembers(type, node.getMembers());
  }

  Declaration.Type anonymous(TypeName supertype, List<BodyDeclaration<?>> members, Span at) {
    Declaration.Type type =
        new Declaration.Type(
            "",
            Kind.CLASS,
            List.of(),
            List.of(supertype),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            Set.of(),
            List.of(),
            at);
    return withMembers(type, members);
  }

  private Declaration.Type withMembers(Declaration.Type type, List<BodyDeclaration<?>> members) {
    for (BodyDeclaration<?> member : members) {
      switch (member) {
        case FieldDeclaration field -> type.fields().addAll(fields(field, type.kind()));
        case MethodDeclaration method ->
            type.methods()
                .add(
                    callable(
                        method,
                        method.getNameAsString(),
                        Lowering.type(method.getType()),
                        method.getBody().orElse(null)));
        case ConstructorDeclaration constructor ->
            type.methods()
                .add(
                    callable(
                        constructor, Method.CONSTRUCTOR, TypeName.INFERRED, constructor.getBody()));
        case InitializerDeclaration block -> type.methods().add(initializer(block));
        case TypeDeclaration<?> nested -> type.nested().add(type(nested));
        default -> {
          // Neither an annotation's member nor a compact constructor bears on a statement.
        }
      }
    }
    return type;
  }

  private List<Variable> fields(FieldDeclaration node, Kind owner) {
    Set<Modifier> modifiers = owner == Kind.INTERFACE ? CONSTANT : modifiers(node);
    List<Annotation> annotations = annotations(node.getAnnotations());
    return map(node.getVariables(), variable -> variable(variable, modifiers, annotations));
  }

  Variable variable(
      VariableDeclarator node, Set<Modifier> modifiers, List<Annotation> annotations) {
    return new Variable(
        node.getNameAsString(),
        Lowering.type(node.getType()),
        node.getInitializer().map(lowering.expressions()::expression).orElse(null),
        modifiers,
        annotations,
        lowering.at(node.getName()));
  }

  private Variable constant(EnumConstantDeclaration node, EnumDeclaration owner) {
    TypeName type = TypeName.of(owner.getNameAsString());
    Span at = lowering.at(node.getName());
    Declaration.Type body =
        node.getClassBody().isEmpty() ? null : anonymous(type, node.getClassBody(), at);
    Expr creation =
        new Expr.New(
            type, lowering.expressions().all(node.getArguments()), body, lowering.at(node));
    return new Variable(node.getNameAsString(), type, creation, CONSTANT, List.of(), at);
  }

  Variable parameter(Parameter node) {
    TypeName type = Lowering.type(node.getType());
    return new Variable(
        node.getNameAsString(),
        node.isVarArgs() ? type.array() : type,
        null,
        modifiers(node),
        annotations(node.getAnnotations()),
        lowering.at(node.getName()));
  }

  private Method callable(
      CallableDeclaration<?> node, String name, TypeName result, @Nullable BlockStmt body) {
    NodeList<Parameter> parameters = node.getParameters();
    return new Method(
        name,
        typeParameters(node),
        map(parameters, this::parameter),
        !parameters.isEmpty() && parameters.get(parameters.size() - 1).isVarArgs(),
        result,
        body == null ? null : lowering.body(body),
        modifiers(node),
        annotations(node.getAnnotations()),
        lowering.at(node.getName()));
  }

  private Method initializer(InitializerDeclaration node) {
    return new Method(
        Method.INITIALIZER,
        List.of(),
        List.of(),
        false,
        TypeName.INFERRED,
        lowering.body(node.getBody()),
        node.isStatic() ? Set.of(Modifier.STATIC) : Set.of(),
        List.of(),
        lowering.at(node));
  }

  private static List<Declaration.TypeParameter> typeParameters(NodeWithTypeParameters<?> node) {
    return map(
        node.getTypeParameters(),
        parameter ->
            new Declaration.TypeParameter(
                parameter.getNameAsString(),
                parameter.getTypeBound().isEmpty()
                    ? TypeName.INFERRED
                    : Lowering.type(parameter.getTypeBound().get(0))));
  }

  static Set<Modifier> modifiers(NodeWithModifiers<?> node) {
    Set<Modifier> found = EnumSet.noneOf(Modifier.class);
    for (com.github.javaparser.ast.Modifier modifier : node.getModifiers()) {
      switch (modifier.getKeyword()) {
        case STATIC -> found.add(Modifier.STATIC);
        case FINAL -> found.add(Modifier.FINAL);
        case PRIVATE -> found.add(Modifier.PRIVATE);
        case ABSTRACT -> found.add(Modifier.ABSTRACT);
        case TRANSIENT -> found.add(Modifier.TRANSIENT);
        default -> {
          // The others do not change what code does.
        }
      }
    }
    return found;
  }

  private List<Annotation> annotations(List<AnnotationExpr> nodes) {
    return map(nodes, this::annotation);
  }

  Annotation annotation(AnnotationExpr node) {
    Map<String, Expr> members = new LinkedHashMap<>();
    if (node instanceof SingleMemberAnnotationExpr single) {
      members.put("value", lowering.expressions().expression(single.getMemberValue()));
    } else if (node instanceof NormalAnnotationExpr normal) {
      for (MemberValuePair pair : normal.getPairs()) {
        members.put(pair.getNameAsString(), lowering.expressions().expression(pair.getValue()));
      }
    }
    return new Annotation(node.getNameAsString(), members, lowering.at(node));
  }
}
