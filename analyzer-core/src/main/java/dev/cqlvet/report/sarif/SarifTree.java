package dev.cqlvet.report.sarif;

import de.jcup.sarif_2_1_0.model.PartialFingerprints;
import de.jcup.sarif_2_1_0.model.PropertyBag;
import dev.cqlvet.report.json.JsonObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URI;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns sarif-java's objects, whose fields are named as the schema's properties, into JSON.
 * Jackson's data binding does the same, but takes five times as long in a JVM that has just
 * started.
 */
final class SarifTree {
  /** Getters, since a field is read through a method handle, which takes long to make. */
  private static final ClassValue<Map<String, Method>> PROPERTIES =
      new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
          Map<String, Method> getters = new LinkedHashMap<>();
          for (Field field : type.getDeclaredFields()) {
            getters.put(field.getName(), getter(type, field.getName()));
          }
          return getters;
        }
      };

  private SarifTree() {}

  static Object of(Object value) {
    return switch (value) {
      case String _, Number _, Boolean _, Enum<?> _, URI _, JsonObject _ -> value;
      case Collection<?> elements -> elements.stream().map(SarifTree::of).toList();
      case PartialFingerprints open -> entries(open.getAdditionalProperties());
      case PropertyBag open -> entries(open.getAdditionalProperties());
      default -> properties(value);
    };
  }

  private static JsonObject entries(Map<String, ?> entries) {
    JsonObject json = new JsonObject();
    entries.forEach((name, value) -> json.with(name, of(value)));
    return json;
  }

  private static JsonObject properties(Object object) {
    JsonObject json = new JsonObject();
    PROPERTIES
        .get(object.getClass())
        .forEach((name, getter) -> {
          Object value = read(getter, object);
          if (value != null && !meansAbsent(name, value)) {
            json.with(name, of(value));
          }
        });
    return json;
  }

  /**
   * The model fills in -1 and empty arrays. But a run without results is one that failed to start.
   */
  private static boolean meansAbsent(String name, Object value) {
    return switch (value) {
      case Number number -> number.intValue() == -1;
      case Collection<?> elements -> elements.isEmpty() && !name.equals("results");
      default -> false;
    };
  }

  private static Method getter(Class<?> type, String name) {
    try {
      return type.getDeclaredMethod(
          "get" + Character.toUpperCase(name.charAt(0)) + name.substring(1));
    } catch (NoSuchMethodException e) {
      throw new LinkageError(type + " has no getter for " + name, e);
    }
  }

  private static @Nullable Object read(Method getter, Object object) {
    try {
      return getter.invoke(object);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot call " + getter, e);
    }
  }
}
