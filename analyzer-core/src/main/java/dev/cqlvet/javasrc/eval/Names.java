package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.Conventions;
import dev.cqlvet.javasrc.project.Imports;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.value.Cell;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.TypeValue;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says what a name means in the running code: a local, a field, an import or a type. */
final class Names {
  private final Machine machine;

  Names(Machine machine) {
    this.machine = machine;
  }

  void declare(String name, JavaType type, Value value, Span at) {
    machine.heap().describe(value, type);
    Cell cell = machine.flow().store().variable(Operators.convert(value, type, at));
    machine.frame().declare(name, type.orElse(value.type().isNumber() ? value.type() : type), cell);
  }

  Value read(Expr.Name name) {
    Value value = lookUp(name.name(), name.at());
    return value != null ? value : unresolved(name);
  }

  private Value unresolved(Expr.Name name) {
    List<JavaType> owners = machine.frame().type.unit().imports().staticOwners(name.name());
    if (Conventions.isConstant(name.name()) && !owners.isEmpty()) {
      return new Value.Named(owners.getFirst(), name.name());
    }
    return Conventions.isType(name.name())
        ? new TypeValue(JavaType.of(name.name()))
        : machine.unknown(JavaType.UNKNOWN, name.at());
  }

  private @Nullable Value lookUp(String name, Span at) {
    Frame frame = machine.frame();
    Frame.Scope variable = frame.variable(name);
    if (variable != null) {
      return machine.flow().narrow(variable.cell().value());
    }
    Value owner = ownerOfField(name);
    if (owner != null) {
      return machine.fields().read(owner, name, at);
    }
    JavaType type = Character.isUpperCase(name.charAt(0)) ? frame.type.typeCalled(name) : null;
    boolean importedConstant =
        type != null
            && Conventions.isConstant(name)
            && Conventions.isMemberOfType(type.name())
            && machine.find(type) == null;
    return type == null || importedConstant ? null : new TypeValue(type);
  }

  /** The object or class whose field a simple name means. */
  private @Nullable Value ownerOfField(String name) {
    for (JavaClass type = machine.frame().type; type != null; type = type.outer()) {
      JavaField field = type.field(name);
      if (field != null) {
        return field.is(Declaration.Modifier.STATIC)
            ? new TypeValue(field.scope().type())
            : selfOf(type);
      }
    }

    Imports imports = machine.frame().type.unit().imports();
    if (Conventions.isType(name)
        && machine.frame().type.typeCalled(name) != null
        && imports.staticOwners(name).size() != 1) {
      return null;
    }
    for (JavaType owner : imports.staticOwners(name)) {
      JavaClass type = machine.find(owner);
      if (type != null && type.field(name) != null) {
        return new TypeValue(owner);
      }
    }
    return null;
  }

  /** {@code this}, or with a qualifier the object of an enclosing class. */
  Value self(String qualifier) {
    JavaClass type = machine.frame().type;
    while (!qualifier.isEmpty() && !type.simpleName().equals(qualifier) && type.outer() != null) {
      type = Objects.requireNonNull(type.outer());
    }
    return selfOf(type);
  }

  /** The object of the running class, or of one that encloses it. */
  Value selfOf(JavaClass enclosing) {
    Frame frame = machine.frame();
    JavaClass type = frame.type;
    Value self = frame.self;
    while (!type.equals(enclosing)) {
      if (!(self instanceof Ref object) || object.enclosing == null) {
        return World.anyObjectOf(enclosing);
      }
      type = object.enclosing.type;
      self = object.enclosing.self;
    }
    return self;
  }

  Value read(Expr.Select select) {
    String packageName = packageName(select.owner());
    if (packageName != null && Character.isUpperCase(select.name().charAt(0))) {
      return new TypeValue(JavaType.of(packageName + "." + select.name()));
    }
    return machine
        .fields()
        .read(machine.expressions().evaluate(select.owner()), select.name(), select.at());
  }

  /** The dotted name that an expression is, if it can only be a package's. */
  private @Nullable String packageName(Expr expression) {
    if (expression instanceof Expr.Name(String name, Span _)) {
      return Character.isLowerCase(name.charAt(0))
              && machine.frame().variable(name) == null
              && ownerOfField(name) == null
          ? name
          : null;
    }
    if (expression instanceof Expr.Select select
        && Character.isLowerCase(select.name().charAt(0))) {
      String outer = packageName(select.owner());
      return outer == null ? null : outer + "." + select.name();
    }
    return null;
  }

  Value assign(Expr target, Value value) {
    if (target instanceof Expr.Name name) {
      Frame.Scope variable = machine.frame().variable(name.name());
      Value owner = variable == null ? ownerOfField(name.name()) : null;
      if (variable != null) {
        machine.heap().write(variable.cell(), Operators.convert(value, variable.type(), name.at()));
      } else if (owner != null) {
        machine.fields().write(owner, name.name(), value, name.at());
      }
    } else if (target instanceof Expr.Select select) {
      Value owner = machine.expressions().evaluate(select.owner());
      machine.fields().write(owner, select.name(), value, select.at());
    } else if (target instanceof Expr.Index member) {
      List<Argument> arguments =
          List.of(
              Argument.of(machine.expressions().evaluate(member.index()), member.index()),
              new Argument(value, member.at()));
      Value array = machine.expressions().evaluate(member.array());
      new Invocation(machine, array, "set", arguments, Invocation.Site.of(member.at())).perform();
    }
    return value;
  }
}
