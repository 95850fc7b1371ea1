package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.Imports;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.TypeValue;
import java.util.ArrayList;
import java.util.List;

/** Finds who answers a call: a lambda, the project's code, a library's table, or nobody. */
public final class Calls {

  private final Machine machine;
  private final Dispatch dispatch;

  Calls(Machine machine) {
    this.machine = machine;
    this.dispatch = new Dispatch(machine);
  }

  /** The constants of an enum, in order. */
  public static List<Value> constantsOf(JavaClass type) {
    List<Value> constants = new ArrayList<>();
    for (JavaField field : type.fields()) {
      if (field.isEnumConstant()) {
        constants.add(new Value.Named(type.type(), field.name()));
      }
    }
    return constants;
  }

  Value evaluate(Expr.Call call) {
    Expr written = call.receiver();
    if (Logging.isLogging(call)) {
      return Logging.log(machine, call);
    }
    Value receiver =
        written == null ? implicitReceiver(call) : machine.expressions().evaluate(written);
    List<Argument> arguments = machine.expressions().arguments(call.arguments());
    Invocation.Site site = new Invocation.Site(call.at(), call.own(), call);
    Invocation invocation = new Invocation(machine, receiver, call.name(), arguments, site);
    Value result =
        written instanceof Expr.Super ? dispatch.inherited(invocation) : invoke(invocation);
    return machine.flow().narrow(result);
  }

  private Value implicitReceiver(Expr.Call call) {
    JavaClass running = machine.frame().type;
    for (JavaClass type = running; type != null; type = type.outer()) {
      if (!type.methods(call.name()).isEmpty()) {
        return machine.names().selfOf(type);
      }
    }
    Imports imports = running.unit().imports();
    for (JavaType owner : imports.staticOwners(call.name())) {
      if (imports.namesStatic(call.name()) || declares(owner, call.name())) {
        return new TypeValue(owner);
      }
    }
    for (JavaClass type = running; type != null; type = type.outer()) {
      if (Accessors.fieldOf(type, call.name(), call.arguments().size()) != null) {
        return machine.names().selfOf(type);
      }
    }
    return machine.frame().self;
  }

  private boolean declares(JavaType owner, String method) {
    Library.Family family = machine.world().library().familyOf(owner);
    JavaClass type = machine.find(owner);
    return family != null
        ? family.declares(method)
        : type != null && !type.methods(method).isEmpty();
  }

  /** An anonymous class has its supertype's name, which may be a library's. */
  private static boolean overrides(Value self, String method) {
    return self instanceof Ref object
        && object.declaration() != null
        && !object.declaration().methods(method).isEmpty();
  }

  Value invoke(Invocation call) {
    Value self = call.self();
    if (self instanceof Choice) {
      return machine.flow().each(Choices.withoutNull(self), each -> invoke(call.on(each)));
    }
    if (self instanceof Ref holder && holder.content().value() instanceof Choice contents) {
      return machine
          .flow()
          .each(
              contents,
              each -> {
                machine.heap().write(holder.content(), each);
                return invoke(call);
              });
    }
    if (self instanceof Accessors.Filling builder) {
      return Accessors.fill(call, builder);
    }
    Library library = machine.world().library();
    Library.Family family = overrides(self, call.name()) ? null : library.familyOf(self.type());
    JavaClass type =
        family == null && (Ref.isKnown(self) || machine.attention().reads(self.type(), call))
            ? machine.fields().classOf(self)
            : null;
    Value value =
        family != null ? family.handle(call) : type != null ? dispatch.call(call, type) : null;
    if (value == null) {
      value = library.anyReceiver().handle(call);
    }
    return value != null ? value : machine.escapes().unread(call, JavaType.UNKNOWN);
  }
}
