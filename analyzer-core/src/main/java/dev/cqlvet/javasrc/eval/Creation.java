package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Body;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.value.TypeValue;
import dev.cqlvet.source.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Makes objects, and runs their constructors and field initializers. */
final class Creation {
  private final Machine machine;

  /** The classes whose initializers are under way: one that makes its own kind would never end. */
  private final Set<JavaClass> initializing = new HashSet<>();

  Creation(Machine machine) {
    this.machine = machine;
  }

  Value evaluate(Expr.New creation) {
    List<Argument> arguments = machine.expressions().arguments(creation.arguments());
    JavaType type = machine.frame().resolve(creation.type());
    if (creation.body() == null) {
      return create(type, arguments, creation.at());
    }
    Ref object = allocate(machine.frame().type.local(creation.body()), type, creation.at());
    construct(object, arguments, creation.at());
    machine.closures().expect(object, creation.at());
    return object;
  }

  Value create(JavaType type, List<Argument> arguments, Span at) {
    Invocation call =
        new Invocation(machine, new TypeValue(type), "new", arguments, Invocation.Site.of(at));
    JavaClass known = machine.attention().reads(type, call) ? machine.find(type) : null;
    if (known == null || !machine.attention().constructs(known, call)) {
      Library.Family family = machine.world().library().familyOf(type);
      Value value = family == null ? null : family.handle(call);
      return value != null ? value : machine.escapes().unread(call, type);
    }
    Ref object = allocate(known, type, at);
    construct(object, arguments, at);
    if (machine.world().relevance().isCore(known.unit())
        && machine.escapes().holdsStatement(object)) {
      machine.world().instances().add(object);
    }
    return object;
  }

  Ref allocate(JavaClass declaration, JavaType type, Span at) {
    Ref object = new Ref(type, declaration, machine.flow().store().allocate(new TypeValue(type)));
    if (declaration.outer() != null && !declaration.is(Declaration.Modifier.STATIC)) {
      object.enclosing = machine.frame().snapshot();
    }
    Span birth = at;
    for (Span site : machine.events().calls().reversed()) {
      if (birth.file().equals(declaration.unit().source()) && isWithin(birth, declaration)) {
        birth = site;
      }
    }
    object.birth = birth;
    return object;
  }

  /** Whether a place is in a static method that hands out a class's objects. */
  private static boolean isWithin(Span place, JavaClass type) {
    for (JavaClass each = type; each != null; each = each.outer()) {
      for (JavaMethod method : each.methods()) {
        Body body = method.declaration().body();
        if (body != null && body.at().contains(place)) {
          return method.is(Declaration.Modifier.STATIC)
              && (each.equals(type) || type.lineage().contains(each));
        }
      }
    }
    return false;
  }

  void construct(Ref object, List<Argument> arguments, Span at) {
    construct(Objects.requireNonNull(object.declaration()), object, arguments, at);
  }

  private void construct(JavaClass type, Value self, List<Argument> arguments, Span at) {
    JavaMethod constructor =
        machine.methods().pick(type.methods(Declaration.Method.CONSTRUCTOR), arguments);
    if (constructor == null) {
      constructImplicitly(type, self, arguments);
    } else {
      machine
          .methods()
          .run(
              constructor, new Invocation(machine, self, "new", arguments, Invocation.Site.of(at)));
    }
  }

  /** The constructor of a record, of Lombok, of an anonymous class, or the default one. */
  void constructImplicitly(JavaClass type, Value self, List<Argument> arguments) {
    Span at = type.declaration().at();
    boolean anonymous = type.simpleName().isEmpty();
    constructParent(type, self, anonymous ? arguments : List.of(), at);
    initializeFields(type, self);
    List<JavaField> all =
        type.fields().stream().filter(it -> !it.is(Declaration.Modifier.STATIC)).toList();
    List<JavaField> required =
        all.stream()
            .filter(it -> !it.declaration().hasInitializer())
            .filter(it ->
                it.is(Declaration.Modifier.FINAL)
                    || it.annotationCalled(Set.of("NonNull")).isPresent())
            .toList();
    List<JavaField> set = all.size() == arguments.size() ? all : required;
    for (int i = 0; i < set.size() && !anonymous; i++) {
      JavaField field = set.get(i);
      Value value =
          set.size() == arguments.size()
              ? arguments.get(i).value()
              : new Value.Parameter(field.name(), field.type(), field.declaration().at());
      machine.fields().write(self, field.name(), value, at);
    }
  }

  /** Does what the running constructor implies, unless its body says so itself. */
  void begin(Stmt.Block body) {
    if (body.body().stream().noneMatch(Stmt.Delegate.class::isInstance)) {
      Frame frame = machine.frame();
      constructParent(frame.type, frame.self, List.of(), frame.at());
      initializeFields(frame.type, frame.self);
    }
  }

  void delegate(Stmt.Delegate call) {
    Frame frame = machine.frame();
    List<Argument> arguments = machine.expressions().arguments(call.arguments());
    if (call.target() instanceof Expr.This) {
      construct(frame.type, frame.self, arguments, call.at());
    } else {
      constructParent(frame.type, frame.self, arguments, call.at());
      initializeFields(frame.type, frame.self);
    }
  }

  private void constructParent(JavaClass type, Value self, List<Argument> arguments, Span at) {
    JavaClass parent = type.superclass();
    if (parent != null && parent.lineage().size() < type.lineage().size()) {
      construct(parent, self, arguments, at);
    }
  }

  private void initializeFields(JavaClass type, Value self) {
    if (!initializing.add(type)) {
      return;
    }
    Frame.Scope captured =
        self instanceof Ref object && object.enclosing != null && type.simpleName().isEmpty()
            ? object.enclosing.scope
            : null;
    for (JavaField field : type.fields()) {
      Expr initializer =
          field.is(Declaration.Modifier.STATIC) ? null : field.declaration().initializer();
      if (initializer != null) {
        Value value =
            machine.in(
                new Frame(type, null, self, captured),
                () -> machine.expressions().evaluate(initializer));
        machine.fields().write(self, field.name(), value, initializer.at());
      }
    }
    for (JavaMethod block : type.methods(Declaration.Method.INITIALIZER)) {
      if (!block.is(Declaration.Modifier.STATIC)) {
        Invocation.Site site = Invocation.Site.of(block.declaration().at());
        machine.methods().run(block, new Invocation(machine, self, block.name(), List.of(), site));
      }
    }
    initializing.remove(type);
  }
}
