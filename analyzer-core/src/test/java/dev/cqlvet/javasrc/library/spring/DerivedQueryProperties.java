package dev.cqlvet.javasrc.library.spring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.javasrc.library.Snippets;
import dev.cqlvet.javasrc.library.mapping.Casing;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DerivedQueryProperties {
  private static final Map<String, String> OPERATORS =
      Map.of("", "=", "Is", "=", "Equals", "=", "In", "IN", "IsAfter", ">", "LessThanEqual", "<=");

  /** Each of these names holds one of the grammar's own words. */
  private static final List<String> PROPERTIES =
      List.of("brand", "android", "checkIn", "standby", "isNew", "orderNo");

  record Part(String property, String operator) {}

  @Provide
  Arbitrary<List<Part>> parts() {
    return Combinators.combine(
            Arbitraries.of(PROPERTIES),
            Arbitraries.of(OPERATORS.keySet().stream().sorted().toList()))
        .as(Part::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(4);
  }

  @Property(tries = 60, seed = "4")
  void eachPartOfANameIsOneRelationWithItsOwnParameter(@ForAll("parts") List<Part> parts) {
    String name =
        parts.stream()
            .map(it ->
                Character.toUpperCase(it.property().charAt(0))
                    + it.property().substring(1)
                    + it.operator())
            .collect(Collectors.joining("And", "findBy", ""));
    String source =
        """
        import org.springframework.data.cassandra.core.mapping.*;
        import org.springframework.data.cassandra.repository.*;
        @Table record Phone(@PrimaryKey int id, int %s) {}
        interface Phones extends CassandraRepository<Phone, Integer> { Phone %s(%s); }
        """
            .formatted(String.join(", int ", PROPERTIES), name, numbered(parts, "int p%d"));
    String where =
        parts.stream()
            .map(it -> Casing.lower(it.property()) + " " + OPERATORS.get(it.operator()) + " ?")
            .collect(Collectors.joining(" AND "));
    assertThat(Snippets.transcript(source))
        .containsExactly(
            "run: SELECT * FROM phone WHERE %s [%s]"
                .formatted(where, numbered(parts, "%1$d=p%1$d:int")));
  }

  private static String numbered(List<Part> parts, String pattern) {
    return IntStream.range(0, parts.size())
        .mapToObj(pattern::formatted)
        .collect(Collectors.joining(", "));
  }
}
