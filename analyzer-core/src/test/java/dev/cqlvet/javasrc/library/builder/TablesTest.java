package dev.cqlvet.javasrc.library.builder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.library.Libraries;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the names in the builders' tables against the real classes. */
class TablesTest {
  private static final Library LIBRARY = Libraries.all();

  /** The public methods that add nothing to a statement, or whose outcome counts as unknown. */
  private static final String LEFT_OUT =
      "(get|is|has|uses|compute|request)[A-Z].*|equals|hashCode|toString|notify.*|wait|appendTo";

  private static Map<Library.Family, List<Class<?>>> builders() {
    Map<Library.Family, List<Class<?>>> builders = new HashMap<>();
    LIBRARY
        .families()
        .forEach((name, family) -> {
          if (name.matches(".*\\.(querybuilder|schemabuilder)\\..*|.*\\.DataTypes?")) {
            builders.computeIfAbsent(family, _ -> new ArrayList<>()).add(load(name));
          }
        });
    return builders;
  }

  private static Class<?> load(String name) {
    int outer = name.replaceAll("[A-Z].*", "").length();
    try {
      return Class.forName(
          name.substring(0, outer) + name.substring(outer).replace('.', '$'),
          false,
          TablesTest.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new AssertionError(name, e);
    }
  }

  private static Set<String> methodsOf(List<Class<?>> types) {
    return types.stream()
        .flatMap(type -> Stream.of(type.getMethods()))
        .map(Method::getName)
        .collect(Collectors.toSet());
  }

  @Test
  void eachDeclaredMethodExists() {
    Set<String> invented = new TreeSet<>();
    builders()
        .forEach((family, types) -> {
          Set<String> real = methodsOf(types);
          family.names().stream()
              .filter(name -> !name.equals("toString") && !real.contains(name))
              .forEach(name -> invented.add(types + ": " + name));
        });
    assertThat(builders()).hasSizeGreaterThan(30);
    assertThat(invented).isEmpty();
  }

  @Test
  void eachRealMethodIsDeclared() {
    Set<String> ofAnyStatement =
        methodsOf(List.of(com.datastax.driver.core.RegularStatement.class));
    List<String> missing = new ArrayList<>();
    builders()
        .forEach((family, types) ->
            methodsOf(types).stream()
                .filter(name ->
                    !family.declares(name)
                        && !name.matches(LEFT_OUT)
                        && !ofAnyStatement.contains(name))
                .forEach(name -> missing.add(types.getFirst().getSimpleName() + "." + name)));
    missing.removeIf(name -> name.startsWith("Conditions."));
    assertThat(missing)
        .as("the view of conditions passes every call on; these others give no CQL or only a part")
        .allMatch(
            name -> name.matches("DataType\\.(as|all).*|.*(Options|RelationBuilder)\\.build.*"));
  }
}
