package dev.cqlvet.javasrc.library.spring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.javasrc.JavaReader;
import dev.cqlvet.javasrc.Transcript;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.javasrc.library.Snippets;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.ProjectFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What depends on more than one file, or on a version or a store whose jar is not at hand. */
class ProjectsTest {
  private static final Map<String, String> PACKAGES =
      Map.of(
          "$mapping", "org.springframework.data.cassandra.core.mapping",
          "$cassandra", "org.springframework.data.cassandra",
          "$data", "org.springframework.data");

  private static final String ORDER =
      """
      import $mapping.*;
      @Table class ShopOrder { @PrimaryKey String id; @Indexed int totalHTMLSize; }
      """;
  private static final String ORDERS =
      """
      import $data.repository.CrudRepository;
      interface Orders extends CrudRepository<ShopOrder, String> {}
      """;
  private static final String SHOP =
      "class Shop { Orders orders; void put(ShopOrder order) { orders.save(order); } }";

  @Test
  void aRepositoryAndItsUsersNeedNotNameCassandra() {
    assertThat(sent(ORDER, ORDERS, SHOP))
        .containsExactly("INSERT INTO shoporder (id, totalhtmlsize) VALUES (?, ?)");
  }

  @Test
  void anEntityIsAFact() {
    Entity entity = read(ORDER).entities().getFirst();
    assertThat(entity.table()).isEqualTo("shoporder");
    assertThat(entity.keyspace()).isEqualTo(Optional.empty());
    assertThat(entity.columns())
        .extracting(it -> it.name() + " " + it.role() + " " + it.javaType() + " " + it.isIndexed())
        .containsExactly("id PARTITION String false", "totalhtmlsize REGULAR int true");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "NamingStrategy.SNAKE_CASE | shop_order (id, total_html_size)",
        "NamingStrategy.CASE_SENSITIVE | \"ShopOrder\" (id, \"totalHTMLSize\")",
        "new Prefixed() | ${?} (${?}, ${?})"
      })
  void theNamingStrategyIsFollowed(String strategy, String names) {
    String setup =
        "import $mapping.*; class Setup { void on(CassandraMappingContext it) { it.setNamingStrategy(%s); } }"
            .formatted(strategy);
    assertThat(sent(ORDER, ORDERS, SHOP, setup))
        .containsExactly("INSERT INTO " + names + " VALUES (?, ?)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "jakarta.validation.Valid | \"Orders\" (\"orderId\")",
        "com.datastax.driver.core.DataType | orders (orderid)",
        "java.util.List | orders (${?})"
      })
  void capitalsInAStatedNameDependOnTheVersion(String hint, String names) {
    String order =
        "import %s; import $mapping.*; @Table(\"Orders\") class ShopOrder { @PrimaryKey(\"orderId\") String id; }"
            .formatted(hint);
    assertThat(sent(order, ORDERS, SHOP)).containsExactly("INSERT INTO " + names + " VALUES (?)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "type = Name.TIMEUUID | timeuuid",
        "type = Name.LIST, typeArguments = Name.TEXT | list<text>",
        "type = SET, typeArguments = {INT} | set<int>",
        "type = Name.MAP, typeArguments = {Name.TEXT, Name.UDT} | map<text, ?>",
        "type = Name.LIST | list<?>",
        "type = Name.UDT | "
      })
  void aStatedTypeBeatsTheFields(String members, @Nullable String type) {
    String order =
        "import $mapping.*; @Table class ShopOrder { @PrimaryKey String id; @CassandraType(%s) java.util.Collection<Object> it; }"
            .formatted(members);
    assertThat(read(order).entities().getFirst().columns().getLast().cqlType())
        .isEqualTo(Optional.ofNullable(type).map(it -> it.replace('?', MappedText.HOLE)));
  }

  @ParameterizedTest
  @CsvSource({"jpa.repository.JpaRepository", "mongodb.repository.MongoRepository"})
  void theRepositoriesOfOtherStoresAreLeftAlone(String base) {
    String orders =
        """
        import $data.jpa.repository.Query;
        import $mapping.MapId;
        interface Orders extends $data.%s<ShopOrder, String> {
          ShopOrder findByTotalHTMLSize(int size);
          @Query("select o from ShopOrder o") ShopOrder any();
        }
        """
            .formatted(base);
    assertThat(sent(ORDER, orders, SHOP)).isEmpty();
  }

  @Test
  void aRepositoryOfNoStoreGoesByItsEntity() {
    String order = "import jakarta.persistence.*; @Table class ShopOrder { @Id String id; }";
    assertThat(sent(order, "import $mapping.MapId;" + ORDERS, "import $mapping.MapId;" + SHOP))
        .isEmpty();
  }

  @Test
  void anEntityOfTwoStoresLeavesTheRepositoryInDoubt() {
    String order = "import jakarta.persistence.Entity;" + ORDER.replace("@Table", "@Entity @Table");
    assertThat(sent(order, ORDERS, "import $mapping.MapId;" + SHOP)).isEmpty();
  }

  @Test
  void anEntityWhoseKeyIsNotAmongTheSourcesGivesNoText() {
    String order =
        "import $mapping.*; import lib.Key; @Table class ShopOrder { @PrimaryKey Key id; }";
    assertThat(sent(order, ORDERS, SHOP)).singleElement().asString().startsWith("${");
  }

  @Test
  void aProjectsOwnBaseClassComesBeforeSprings() {
    String base =
        """
        import $cassandra.core.*;
        import $cassandra.repository.support.SimpleCassandraRepository;
        class Expiring<T, K> extends SimpleCassandraRepository<T, K> {
          private CassandraOperations template;
          public <S extends T> S save(S entity) {
            return template.insert(entity, InsertOptions.builder().ttl(60).build()).getEntity();
          }
        }
        """;
    assertThat(sent(ORDER, ORDERS, SHOP, base))
        .containsExactly("INSERT INTO shoporder (id, totalhtmlsize) VALUES (?, ?) USING TTL 60");
  }

  @Test
  void theFirstVersionIsUnderstood() {
    String order =
        "import $cassandra.mapping.*; @Table(value = \"Orders\", forceQuote = true) class ShopOrder { @PrimaryKey String id; int n; }";
    String shop =
        """
        import org.springframework.cassandra.core.WriteOptions;
        import $cassandra.core.CassandraOperations;
        class Shop {
          void put(CassandraOperations template, Orders orders, java.util.List<ShopOrder> all) {
            WriteOptions options = new WriteOptions();
            options.setTtl(60);
            template.insert(all, options);
            template.selectOneById(ShopOrder.class, "a");
            template.execute("TRUNCATE baskets");
            orders.findOne("a");
            orders.delete("a");
          }
        }
        """;
    assertThat(sent(order, ORDERS, shop))
        .containsExactly(
            "INSERT INTO \"Orders\" (id, n) VALUES (?, ?) USING TTL 60",
            "SELECT * FROM \"Orders\" WHERE id = ? LIMIT 1",
            "TRUNCATE baskets",
            "SELECT * FROM \"Orders\" WHERE id = ? LIMIT 1",
            "DELETE FROM \"Orders\" WHERE id = ?");
  }

  private static List<String> sent(String... sources) {
    return read(sources).traces().stream()
        .flatMap(trace -> Transcript.of(trace).stream())
        .filter(line -> line.startsWith("run"))
        .map(line -> line.replaceAll("^run\\d*: | (\\[0=|with |unsure ).*", ""))
        .toList();
  }

  private static JavaFacts read(String... sources) {
    JavaFacts facts =
        JavaReader.read(
            Stream.of(sources).map(ProjectsTest::file).toList(), List.of(), Runnable::run);
    assertThat(facts.problems()).isEmpty();
    return facts;
  }

  private static ProjectFile file(String source) {
    String text = source;
    for (Map.Entry<String, String> each : PACKAGES.entrySet()) {
      text = text.replace(each.getKey(), each.getValue());
    }
    return Snippets.file(text.replaceFirst("(?s).*?(?:class|interface) (\\w+).*", "$1.java"), text);
  }
}
