package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The table of what library methods do, by the type of their receiver. */
public final class Library {
  /** What one library method does. Null says that it does not apply to these arguments. */
  @FunctionalInterface
  public interface Handler {
    @Nullable Value handle(Invocation call);
  }

  /** The methods, static ones too, that some library types share. A constructor is {@code new}. */
  public final class Family {
    private final Map<String, Handler> methods = new LinkedHashMap<>();
    private final List<Family> parents = new ArrayList<>();
    private @Nullable Handler fallback;
    private UnaryOperator<JavaType> element = type -> type.argument(0);

    private Family() {}

    /** Declares methods, whose names are parted by spaces. */
    public Family on(String names, Handler handler) {
      for (String name : names.split(" ", -1)) {
        methods.put(name, handler);
      }
      return this;
    }

    /** Declares what the methods do that neither it nor its parents name. */
    public Family otherwise(Handler handler) {
      fallback = handler;
      return this;
    }

    /** Declares that it also has another family's methods. */
    public Family extending(Family parent) {
      parents.add(parent);
      return this;
    }

    /** Declares what iterating over one gives, where that is not its first type argument. */
    public Family yielding(UnaryOperator<JavaType> elementType) {
      element = elementType;
      return this;
    }

    /** Adds types of one package, whose simple names are parted by spaces. */
    public Family in(String packageName, String simpleNames) {
      for (String name : simpleNames.split(" ", -1)) {
        families.put(packageName.isEmpty() ? name : packageName + "." + name, this);
        if (packageName.startsWith(GUAVA)) {
          families.put(packageName.replace(GUAVA, SHADED_GUAVA) + "." + name, this);
        }
      }
      return this;
    }

    /** The names that it declares itself. */
    public Set<String> names() {
      return methods.keySet();
    }

    /** Whether it, or a family that it extends, names a method. */
    public boolean declares(String name) {
      return methods.containsKey(name) || parents.stream().anyMatch(each -> each.declares(name));
    }

    /** Evaluates a call as this family would; null if it has no such method. */
    public @Nullable Value handle(Invocation call) {
      Handler handler = methods.get(call.name());
      Value value = handler == null ? null : handler.handle(call);
      for (int i = 0; value == null && i < parents.size(); i++) {
        value = parents.get(i).handle(call);
      }
      return value == null && fallback != null ? fallback.handle(call) : value;
    }
  }

  /** Driver 4 has a copy of Guava, which IDEs readily import. */
  private static final String SHADED_GUAVA = "com.datastax.oss.driver.shaded.guava.";

  private static final String GUAVA = "com.google.";

  private final Map<String, Family> families = new HashMap<>();
  private final Family anyReceiver = new Family();
  private final List<Framework> frameworks = new ArrayList<>();

  /** A new family, with no types and no methods yet. */
  public Family family() {
    return new Family();
  }

  /** The methods that are told by name and arguments where the receiver's type does not help. */
  public Family anyReceiver() {
    return anyReceiver;
  }

  public void add(Framework framework) {
    frameworks.add(framework);
  }

  public List<Framework> frameworks() {
    return frameworks;
  }

  public @Nullable Family familyOf(JavaType type) {
    return families.get(type.name());
  }

  /** The family of a type that an earlier table has declared. */
  public Family like(String qualifiedName) {
    return Objects.requireNonNull(families.get(qualifiedName), qualifiedName);
  }

  /** Every declared type, by qualified name. */
  public Map<String, Family> families() {
    return Collections.unmodifiableMap(families);
  }

  /** Whether a qualified name is that of a declared type. */
  public boolean knows(String qualifiedName) {
    return families.containsKey(qualifiedName);
  }

  /** What a loop over a value of this type takes from it. */
  public JavaType elementOf(JavaType type) {
    Family family = familyOf(type);
    return family == null ? type.argument(0) : family.element.apply(type);
  }
}
