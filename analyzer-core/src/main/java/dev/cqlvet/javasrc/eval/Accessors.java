package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.syntax.Declaration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The methods that no source holds: those of records and enums, and those that Lombok writes. */
public final class Accessors {
  private static final Set<String> BUILDERS = Set.of("Builder", "SuperBuilder");

  /** A Lombok builder, which holds the object that it fills. */
  record Filling(Ref object) implements Value.Opaque {
    @Override
    public JavaType type() {
      return JavaType.UNKNOWN;
    }
  }

  private Accessors() {}

  /** The names of a class's fields, and of what its getters give. */
  public static List<String> propertiesOf(JavaClass type) {
    Stream<String> getters =
        type.lineage().stream()
            .flatMap(each -> each.methods().stream())
            .filter(each -> each.arity() == 0 && !each.is(Declaration.Modifier.STATIC))
            .filter(each -> !each.hasBody() || !propertyOf(each.name()).equals(each.name()))
            .map(each -> propertyOf(each.name()));
    return Stream.concat(type.instanceFields().stream().map(JavaField::name), getters)
        .distinct()
        .toList();
  }

  /** The property that a getter's name stands for; any other name as it is. */
  static String propertyOf(String method) {
    return withoutPrefix(method, "get").or(() -> withoutPrefix(method, "is")).orElse(method);
  }

  private static Optional<String> withoutPrefix(String method, String prefix) {
    int length = prefix.length();
    return method.startsWith(prefix)
            && method.length() > length
            && Character.isUpperCase(method.charAt(length))
        ? Optional.of(Character.toLowerCase(method.charAt(length)) + method.substring(length + 1))
        : Optional.empty();
  }

  /** The field that a call is named as a getter or a setter of. */
  static @Nullable JavaField fieldOf(JavaClass type, String method, int arguments) {
    if (arguments > 1) {
      return null;
    }
    String property =
        arguments == 0 ? propertyOf(method) : withoutPrefix(method, "set").orElse(method);
    JavaField field = type.field(property);
    return field != null ? field : type.field(method);
  }

  /** Reads or writes the field that a call is an accessor of. */
  static Value access(Invocation call, JavaField field) {
    Fields fields = call.machine().fields();
    if (call.count() == 0) {
      return fields.read(call.self(), field.name(), call.at());
    }
    fields.write(call.self(), field.name(), call.given(0).value(), call.own());
    return call.self();
  }

  /** Evaluates a call for which a class has no method; null if it is no generated one. */
  static @Nullable Value generated(Invocation call, JavaClass type) {
    JavaField field = fieldOf(type, call.name(), call.count());
    if (field != null) {
      return access(call, field);
    }
    if (call.isStatic() && type.kind() == Declaration.Kind.ENUM) {
      return ofEnum(call, type);
    }
    if (call.name().equals("builder") || call.name().equals("toBuilder")) {
      return type.annotationCalled(BUILDERS).isPresent() ? new Filling(copy(call, type)) : null;
    }
    JavaField changed = withoutPrefix(call.name(), "with").map(type::field).orElse(null);
    if (changed == null || call.count() != 1 || call.isStatic()) {
      return null;
    }
    Ref copy = copy(call, type);
    call.machine().fields().write(copy, changed.name(), call.given(0).value(), call.own());
    return copy;
  }

  private static Ref copy(Invocation call, JavaClass type) {
    Machine machine = call.machine();
    Ref copy = machine.creation().allocate(type, type.type(), call.at());
    for (JavaField field : call.isStatic() ? List.<JavaField>of() : type.instanceFields()) {
      Value value = machine.fields().read(call.self(), field.name(), call.at());
      machine.fields().write(copy, field.name(), value, call.at());
    }
    return copy;
  }

  static Value fill(Invocation call, Filling builder) {
    if (call.count() == 1) {
      call.machine()
          .fields()
          .write(builder.object(), call.name(), call.given(0).value(), call.own());
    }
    return call.name().equals("build") ? builder.object() : builder;
  }

  private static @Nullable Value ofEnum(Invocation call, JavaClass type) {
    return switch (call.name()) {
      case "values" -> Items.of(JavaType.arrayOf(type.type()), Calls.constantsOf(type));
      case "valueOf" ->
          Text.constantOf(call.argument(0))
              .<Value>map(name -> new Value.Named(type.type(), name))
              .orElseGet(() -> call.computed(type.type()));
      default -> null;
    };
  }
}
