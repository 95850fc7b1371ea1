package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Body;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.Walk;
import dev.cqlvet.javasrc.syntax.Words;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Finds what changes a field after its object is constructed, and joins what they put there. */
final class Writers {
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
  static boolean areUnseen(JavaField field) {
    if (field.is(Declaration.Modifier.FINAL) || field.type().involvesCassandra()) {
      return field.scope().kind() == Declaration.Kind.RECORD
          && !field.is(Declaration.Modifier.STATIC);
    }
    return field.annotationCalled(INJECT).isPresent()
        || (!field.is(Declaration.Modifier.STATIC)
            && field.scope().annotationCalled(GENERATE_WRITERS).isPresent())
        || (!field.is(Declaration.Modifier.PRIVATE) && !holdsText(field.type()));
  }

  /** The methods of a class, other than its initializers, that assign a field or add to it. */
  static List<JavaMethod> of(JavaClass type, JavaField field) {
    boolean isFinal = field.is(Declaration.Modifier.FINAL);
    List<JavaMethod> writers = new ArrayList<>();
    if (isFinal && (holdsText(field.type()) || field.type().isNumber())) {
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

  /** A counter or a flag that changes is simply unknown; a statement that is set late is not. */
  static boolean areWorthRunning(JavaField field) {
    return holdsText(field.type())
        || field.type().involvesCassandra()
        || field.type().name().startsWith("java.util.function.");
  }

  private static boolean holdsText(JavaType type) {
    return type.equals(JavaType.STRING);
  }

  /** A collection's content with what one more writer has left in it. */
  static Value union(Value before, Value after) {
    if (before instanceof Items old && after instanceof Items now) {
      Set<Items.Item> all = Collections.newSetFromMap(new IdentityHashMap<>());
      all.addAll(old.items());
      List<Items.Item> items = new ArrayList<>(old.items());
      now.items().stream().filter(item -> !all.contains(item)).forEach(items::add);
      return new Items(old.type(), items);
    }
    return Choices.any(List.of(before, after));
  }

  /**
   * What a field is known to hold. It is not null by the time that it is used; and where some
   * writer sets a statement, one that only passes a statement on says nothing more.
   */
  static Optional<Value> known(List<Value> values, JavaType type) {
    List<Choice.Alternative> known = new ArrayList<>();
    boolean isOpen = false;
    for (Value value : values) {
      for (Choice.Alternative each : Choice.alternativesOf(value)) {
        if (!saysNothing(each.value())) {
          known.add(each);
        } else {
          isOpen |= !(each.value() instanceof Value.Null) && !type.involvesCassandra();
        }
      }
    }
    if (isOpen) {
      known.removeIf(each -> !isWholeStatement(each.value()));
    }
    return known.isEmpty() ? Optional.empty() : Optional.of(Choices.of(known));
  }

  /**
   * A default that a setter may replace is still sent where nobody does. A mere name is no proof.
   */
  private static boolean isWholeStatement(Value value) {
    return value instanceof Text text && text.characters().strip().split("\\s+", 4).length == 4;
  }

  /** An empty collection is there to be filled, by code that may not have been seen. */
  private static boolean saysNothing(Value value) {
    Value content = value instanceof Ref ref ? ref.content().value() : value;
    return content instanceof Value.Null
        || (content instanceof Items items && items.items().isEmpty())
        || (Operators.isSymbolic(content)
            && Spelling.preparedUnseen(content).isEmpty()
            && !content.derivesFrom(
                part -> part instanceof Value.Time || part instanceof Value.Opaque));
  }
}
