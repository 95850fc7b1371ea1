package dev.cqlvet.report.sarif;

import de.jcup.sarif_2_1_0.model.PartialFingerprints;
import de.jcup.sarif_2_1_0.model.PropertyBag;
import dev.cqlvet.report.json.JsonObject;
import java.lang.reflect.Field;
import java.net.URI;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns sarif-java's objects, whose fields are named as the schema's properties, into JSON.
 * Jackson's data binding does the same, but takes five times as long in a JVM that has just
 * started.
 */
final class SarifTree {
  private static final ClassValue<Field[]> PROPERTIES =
      new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
          Field[] fields = type.getDeclaredFields();
          Field.setAccessible(fields, true);
          return fields;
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
    for (Field field : PROPERTIES.get(object.getClass())) {
      Object value = read(field, object);
      if (value != null && !meansAbsent(field.getName(), value)) {
        json.with(field.getName(), of(value));
      }
    }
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

  private static @Nullable Object read(Field field, Object object) {
    try {
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw new LinkageError("cannot read " + field, e);
    }
  }
}
