package dev.cqlvet.javasrc.library.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.library.Libraries;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each name in the tables is in a real jar, or is known to be an older Spring Data's. */
class RealNamesTest {
  private static final String OURS =
      ".*\\.(mapper|mapping)\\..*|org\\.springframework\\.(data|cassandra)\\..*";
  private static final String OLDER_TYPES =
      "org\\.springframework\\.(cassandra|data\\.cassandra\\.mapping)\\..*"
          + "|.*\\.repository\\.(support\\.)?\\w*MapId(Factory)?|.*\\.TypedId\\w+";
  private static final String OLDER_METHODS =
      "deleteAll deleteAsynchronously executeAsynchronously exists fetchSize findOne getSession"
          + " ingest insertAsynchronously queryAsynchronously queryForListOfMap readTimeout"
          + " retryPolicy selectAll setConsistencyLevel setRetryPolicy setTtl updateAsynchronously";

  private final Map<String, Library.Family> families = new HashMap<>(Libraries.all().families());

  RealNamesTest() {
    // RxJava is not among the test dependencies, and a mapper's Result is a driver's result set.
    families
        .keySet()
        .removeIf(name -> !name.matches(OURS) || name.matches(".*RxJava.*|.*\\.Result"));
  }

  @Test
  void typesExist() {
    assertThat(families.keySet().stream().filter(name -> load(name).isEmpty()))
        .allMatch(name -> name.matches(OLDER_TYPES));
  }

  @Test
  void methodsExist() {
    Map<Library.Family, Set<String>> real = new HashMap<>();
    families.forEach((name, family) ->
        load(name).stream()
            .flatMap(type -> Stream.of(type.getMethods()))
            .map(Method::getName)
            .forEach(real.computeIfAbsent(family, _ -> new HashSet<>(Set.of("new")))::add));
    Set<String> missing = new TreeSet<>();
    real.forEach((family, names) ->
        family.names().stream().filter(it -> !names.contains(it)).forEach(missing::add));
    assertThat(missing).containsExactlyInAnyOrder(OLDER_METHODS.split(" ", -1));
  }

  private static Optional<Class<?>> load(String name) {
    try {
      String binary = name.replaceAll("(\\.[A-Z]\\w*)\\.", "$1\\$");
      return Optional.of(Class.forName(binary, false, RealNamesTest.class.getClassLoader()));
    } catch (ClassNotFoundException _) {
      return Optional.empty();
    }
  }
}
