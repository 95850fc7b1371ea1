package dev.cqlvet.javasrc.project;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.syntax.Body;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.Walk;
import dev.cqlvet.javasrc.syntax.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what changes a field after its object is constructed. */
public final class Writers {
  private static final Set<String> MUTATORS =
      Set.of(
          "add",
          "addAll",
          "addFirst",
          "addLast",
          "offer",
          "push",
          "put",
          "putAll",
          "putIfAbsent",
          "compute",
          "computeIfAbsent",
          "merge",
          "set",
          "compareAndSet",
          "append",
          "remove",
          "removeIf",
          "clear");
  private static final Set<String> GENERATE_WRITERS =
      Set.of(
          "Data",
          "Setter",
          "Builder",
          "SuperBuilder",
          "AllArgsConstructor",
          "ConfigurationProperties",
          "Table",
          "Entity");
  private static final Set<String> INJECT =
      Set.of(
          "Value",
          "Autowired",
          "Inject",
          "Setter",
          "JsonProperty",
          "ConfigProperty",
          "Option",
          "Parameter");

  private Writers() {}

  /** Whether Lombok, a framework or any other class may assign a field. */
  public static boolean areUnseen(JavaField field) {
    if (field.is(Declaration.Modifier.FINAL) || field.type().involvesCassandra()) {
      return field.scope().kind() == Declaration.Kind.RECORD
          && !field.is(Declaration.Modifier.STATIC);
    }
    return field.annotationCalled(INJECT).isPresent()
        || (!field.is(Declaration.Modifier.STATIC)
            && field.scope().annotationCalled(GENERATE_WRITERS).isPresent())
        || (!field.is(Declaration.Modifier.PRIVATE) && !field.type().equals(JavaType.STRING));
  }

  /** Whether a class that is no part of another's lineage changes a field in that one's objects. */
  public static boolean existOutside(JavaClass type, JavaField field) {
    Unit home = field.scope().unit();
    Stream<Unit> others =
        field.is(Declaration.Modifier.PRIVATE)
            ? Stream.empty()
            : home.codebase().mayUse(field.scope()).stream();
    return Stream.concat(Stream.of(home), others)
        .distinct()
        .filter(unit -> unit.mentions(field.name()) && mayChange(unit, field.name()))
        .flatMap(unit -> unit.classes().stream())
        .filter(other -> !type.lineage().contains(other) && !hasItsOwn(other, type, field))
        .flatMap(other -> other.methods().stream())
        .anyMatch(method -> mayWrite(method, field) && writes(method, field));
  }

  /** Whether any file changes the collection that a field's getter gives. */
  public static boolean useGetter(JavaField field) {
    String name = field.name();
    List<String> getters =
        List.of(name, "get" + Character.toUpperCase(name.charAt(0)) + name.substring(1));
    Unit home = field.scope().unit();
    return Stream.concat(Stream.of(home), home.codebase().mayUse(field.scope()).stream())
        .anyMatch(unit ->
            getters.stream().anyMatch(it -> unit.mentions(it) && mayChange(unit, it + "()")));
  }

  private static boolean mayChange(Unit unit, String name) {
    return Words.mayChange(name, unit.source().span(0, unit.source().text().length()), MUTATORS);
  }

  /** Whether the field's name, in another class, means one that is not in an object of this. */
  private static boolean hasItsOwn(JavaClass other, JavaClass type, JavaField field) {
    JavaField seen = other.field(field.name());
    return seen != null
        && (!seen.equals(field)
            || (!field.is(Declaration.Modifier.STATIC) && !other.lineage().contains(type)));
  }

  /** The methods of a class, other than its initializers, that assign a field or add to it. */
  public static List<JavaMethod> of(JavaClass type, JavaField field) {
    boolean isFinal = field.is(Declaration.Modifier.FINAL);
    List<JavaMethod> writers = new ArrayList<>();
    if (isFinal && (field.type().equals(JavaType.STRING) || field.type().isNumber())) {
      return writers;
    }
    for (JavaClass each :
        field.is(Declaration.Modifier.PRIVATE) ? List.of(field.scope()) : type.lineage()) {
      for (JavaMethod method : each.methods()) {
        boolean initializes =
            method.initializes()
                && method.is(Declaration.Modifier.STATIC) == field.is(Declaration.Modifier.STATIC);
        if (!initializes && mayWrite(method, field) && writes(method, field)) {
          writers.add(method);
        }
      }
    }
    return writers;
  }

  /** Some writers, and the methods of a class that call one which does nothing but write. */
  public static List<JavaMethod> withCallers(JavaClass type, List<JavaMethod> writers) {
    List<String> names =
        writers.stream()
            .filter(it -> it.declaration().result().name().equals("void"))
            .map(JavaMethod::name)
            .toList();
    Stream<JavaMethod> callers =
        type.lineage().stream()
            .flatMap(each -> each.methods().stream())
            .filter(it -> !it.initializes() && names.stream().anyMatch(it::mentions));
    return Stream.concat(writers.stream(), callers).distinct().toList();
  }

  /** Tells by the text, which spares the parse of a method that only reads the field. */
  private static boolean mayWrite(JavaMethod method, JavaField field) {
    Body body = method.declaration().body();
    return body != null && Words.mayChange(field.name(), body.at(), MUTATORS);
  }

  private static boolean writes(JavaMethod method, JavaField field) {
    Stmt body = Objects.requireNonNull(method.declaration().body()).block();
    for (Expr node : Walk.expressions(body, Expr.class)) {
      Expr target = null;
      if (node instanceof Expr.Assign assign) {
        target = assign.target() instanceof Expr.Index member ? member.array() : assign.target();
      } else if (node instanceof Expr.Call call && MUTATORS.contains(call.name())) {
        target = call.receiver();
      }
      if ((target instanceof Expr.Name name && name.name().equals(field.name()))
          || (target instanceof Expr.Select select && select.name().equals(field.name()))) {
        return true;
      }
    }
    return false;
  }
}
