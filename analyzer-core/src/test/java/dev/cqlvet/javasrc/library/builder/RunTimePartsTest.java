package dev.cqlvet.javasrc.library.builder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.library.Snippets;
import dev.cqlvet.source.MappedText;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Chains with parts that are known only at run time, which no real builder can be asked about. */
class RunTimePartsTest {
  private static String three(String members) {
    return """
    import static com.datastax.driver.core.querybuilder.QueryBuilder.*;
    import com.datastax.driver.core.*;
    import com.datastax.driver.core.querybuilder.*;
    import java.util.*;
    class Dao { Session session; com.acme.Foreign foreign; %s }
    """
        .formatted(members);
  }

  private static String four(String members) {
    return """
    import static com.datastax.oss.driver.api.querybuilder.QueryBuilder.*;
    import com.datastax.oss.driver.api.core.*;
    import com.datastax.oss.driver.api.querybuilder.select.*;
    import com.datastax.oss.driver.api.querybuilder.term.*;
    import com.datastax.oss.driver.api.querybuilder.update.*;
    import java.util.*;
    class Dao { CqlSession session; com.acme.Foreign foreign; %s }
    """
        .formatted(members);
  }

  /** The distinct texts, with {@code _} for a hole. */
  private static List<String> texts(String... sources) {
    return Snippets.statements(sources).stream()
        .map(statement -> statement.text().characters().replace(MappedText.HOLE, '_'))
        .distinct()
        .toList();
  }

  @Test
  void valuesKeepTheirOrigin() {
    assertThat(
            Snippets.transcript(
                three(
                    """
                    void m(UUID id, long n) { session.execute(update("t").with(set("n", n)).where(eq("k", id))); }\
                    """)))
        .containsExactly("run: UPDATE t SET n = ${n} WHERE k = ? [0=id:UUID] with idempotent=true");
    assertThat(
            Snippets.transcript(
                four(
                    """
                    void m(String table, UUID id, int n) {
                      session.execute(selectFrom(table).all().whereColumn("k").isEqualTo(literal(id)).limit(bindMarker()).build(n));
                    }\
                    """)))
        .containsExactly(
            "run: SELECT * FROM ${table} WHERE k = ${id} LIMIT ? [0=n:int] with idempotent=true");
  }

  @Test
  void piecesPointAtCallsAndArgumentsAndAreNotEditable() {
    MappedText text =
        Snippets.statements(
                four(
                    """
                    static final String NAME = "name";
                    void m() { session.prepare(insertInto("t").value(NAME, bindMarker()).usingTtl(5).build()); }\
                    """))
            .getFirst()
            .text()
            .mapped();
    int name = text.text().indexOf("name");
    assertThat(text.span(name, name + 4).text()).isEqualTo("NAME");
    assertThat(text.span(text.text().indexOf("USING"), text.text().length()).text())
        .isEqualTo("usingTtl(5)");
    assertThat(text.pieces()).noneMatch(MappedText.Verbatim.class::isInstance);
  }

  @Test
  void branchesGiveVariantsButNoUnfinishedOne() {
    String source =
        three(
            """
            void m(String a, String b) {
              Update change = update("t");
              if (a != null) change.with(set("a", 1));
              if (b != null) change.with(incr("b"));
              session.execute(change.where(eq("k", 1)));
            }\
            """);
    assertThat(texts(source))
        .containsExactlyInAnyOrder(
            "UPDATE t SET a = 1, b = b + 1 WHERE k = 1",
            "UPDATE t SET a = 1 WHERE k = 1",
            "UPDATE t SET b = b + 1 WHERE k = 1");
  }

  @Test
  void oneTestDecidesAllItsClauses() {
    assertThat(
            texts(
                four(
                    """
                    void m(boolean paged, int a, int b) {
                      Select query = selectFrom("t").all();
                      if (paged) query = query.whereColumn("c").isGreaterThan(bindMarker());
                      if (paged) query = query.limit(5);
                      session.prepare(query.build());
                    }\
                    """)))
        .containsExactlyInAnyOrder("SELECT * FROM t WHERE c > ? LIMIT 5", "SELECT * FROM t");
  }

  @Test
  void theBranchesOfAConjunctionExcludeEachOther() {
    assertThat(
            texts(
                three(
                    """
                    void m(int a, int b) {
                      Select query = select().from("t");
                      if (a > 0 && b > 0) query.where(eq("a", 1)); else query.where(eq("b", 1));
                      session.execute(query);
                    }\
                    """)))
        .containsExactlyInAnyOrder("SELECT * FROM t WHERE a = 1", "SELECT * FROM t WHERE b = 1");
  }

  @Property(seed = "4", tries = 12)
  void manyOptionalClausesGiveFewVariantsAndTheFullest(
      @ForAll @IntRange(min = 2, max = 40) int count) {
    String tests =
        IntStream.range(0, count)
            .mapToObj(i -> "if (flags[%d]) row.value(\"c%1$d\", 1);".formatted(i))
            .collect(Collectors.joining());
    List<Statement> variants =
        Snippets.statements(
            three(
                "void m(boolean[] flags) { Insert row = insertInto(\"t\").value(\"k\", 1); %s session.execute(row); }"
                    .formatted(tests)));
    assertThat(variants)
        .hasSize(1 << Math.min(count, 5))
        .allMatch(each ->
            each.gaps().contains(Statement.Gap.VARIANT)
                && Cql.parse(each.text().characters()) instanceof Parsed.Valid)
        .anyMatch(
            each -> each.text().characters().contains("VALUES (" + "1, ".repeat(count) + "1)"));
  }

  @Test
  void aListThatBranchesFillGivesVariants() {
    assertThat(
            texts(
                four(
                    """
                    void m(String b) {
                      List<Assignment> changes = new ArrayList<>();
                      changes.add(Assignment.increment("a"));
                      if (b != null) changes.add(Assignment.increment("b"));
                      session.prepare(update("t").set(changes).whereRaw("k = 1").build());
                    }\
                    """)))
        .containsExactlyInAnyOrder(
            "UPDATE t SET a = a + 1, b = b + 1 WHERE k = 1", "UPDATE t SET a = a + 1 WHERE k = 1");
  }

  @Test
  void whatALoopAddsIsAHole() {
    assertThat(
            texts(
                three(
                    """
                    void a(Map<String, Object> m) { Insert row = insertInto("t").value("k", 1); m.forEach(row::value); session.execute(row); }
                    void b(List<Clause> all) { Select query = select().from("t"); for (Clause each : all) query.where(each); session.execute(query); }
                    void c(List<UUID> ids) { session.execute(select().from("t").where(in("k", ids))); }\
                    """)))
        .containsExactly(
            "INSERT INTO t (k, _) VALUES (1, _)",
            "SELECT * FROM t WHERE _",
            "SELECT * FROM t WHERE k IN _");
    assertThat(
            texts(
                four(
                    """
                    void a(Map<String, Term> m) { session.prepare(insertInto("t").values(m).build()); }
                    void b(String[] names) { session.prepare(selectFrom("t").columns(names).build()); }\
                    """)))
        .containsExactly("INSERT INTO t (_) VALUES (_)", "SELECT _ FROM t");
  }

  @Test
  void aBatchWithoutMarkersHasMembers() {
    assertThat(
            Snippets.transcript(
                three(
                    """
                    void m(List<String> ids) {
                      Batch all = unloggedBatch();
                      for (String id : ids) all.add(delete().from("t").where(eq("k", id)));
                      session.execute(all.setConsistencyLevel(ConsistencyLevel.QUORUM));
                    }\
                    """)))
        .containsExactly(
            "run: unlogged_batch {DELETE FROM t WHERE k = ? [0=each(ids):String] with idempotent=true looping} with consistency=QUORUM");
  }

  @Test
  void unreadCodeMayGoOnBuilding() {
    assertThat(
            texts(
                three(
                    """
                    void a() { session.execute(foreign.narrow(select().from("a").where(eq("c", 1)))); }
                    void b() { Select query = select().from("b"); foreign.narrow(query); session.execute(query); }
                    void c() { foreign.execute(select().from("c").where(eq("c", 1))); }\
                    """)))
        .containsExactly(
            "SELECT * FROM a WHERE c = 1 AND _",
            "SELECT * FROM b WHERE _ _",
            "SELECT * FROM c WHERE c = 1");
  }

  @Test
  void aMethodThatNoTableHasMakesTheStatementUnknown() {
    assertThat(
            texts(
                four(
                    "void m() { session.prepare(selectFrom(\"t\").all().bypassCache().build()); }")))
        .containsExactly("SELECT * FROM t _");
  }

  @Test
  void idempotenceIsUnknownWhereATermIs() {
    assertThat(
            Snippets.transcript(
                four(
                    "void m(Term t) { session.execute(insertInto(\"t\").value(\"a\", t).build()); }")))
        .containsExactly(
            "run: INSERT INTO t (a) VALUES (${build(t)}) with idempotent=isIdempotent");
  }

  @Test
  void aTextCountsUnlessItGoesIntoALongerOne() {
    assertThat(
            texts(
                four(
                    """
                    String a() { return selectFrom("a").all().asCql(); }
                    String b() { return selectFrom("b").all().asCql(); }
                    void c() { session.execute(b() + " ALLOW FILTERING"); }\
                    """)))
        .containsExactly("SELECT * FROM a", "SELECT * FROM b ALLOW FILTERING");
    assertThat(
            texts(
                three(
                    """
                    void m() { session.execute(select().from("t").toString().replace(";", " LIMIT 1")); }\
                    """)))
        .containsExactly("SELECT * FROM t LIMIT 1");
  }

  @Test
  void aTextCanBeCutAndContinued() {
    assertThat(
            texts(
                three(
                    """
                    void m(String table, boolean all) {
                      String start = (all ? select().all() : select("a")).from(table).toString();
                      session.prepare(start.substring(0, start.length() - 1) + " WHERE " + token("k") + " > " + bindMarker());
                    }\
                    """)))
        .containsExactlyInAnyOrder(
            "SELECT * FROM _ WHERE token(k) > ?", "SELECT a FROM _ WHERE token(k) > ?");
  }

  @Test
  void theTextOfDdlHasNoSemicolonToCut() {
    assertThat(
            texts(
                three(
                    """
                    void m() {
                      var table = com.datastax.driver.core.schemabuilder.SchemaBuilder.createTable("t").addPartitionKey("k", DataType.cint());
                      session.execute(table.getQueryString() + " WITH cdc = true");
                    }\
                    """)))
        .containsExactly("CREATE TABLE t (k int, PRIMARY KEY (k)) WITH cdc = true");
  }

  @Test
  void aTableHasEachOptionalColumn() {
    assertThat(
            texts(
                three(
                    """
                    void m(boolean audited) {
                      var table = com.datastax.driver.core.schemabuilder.SchemaBuilder.createTable("t").addPartitionKey("k", DataType.cint());
                      if (audited) table.addColumn("author", DataType.text());
                      session.execute(table);
                    }\
                    """)))
        .containsExactly("CREATE TABLE t (k int, author text, PRIMARY KEY (k))");
  }

  @Test
  void unknownReplicationIsAHole() {
    assertThat(
            texts(
                four(
                    """
                    void m(Map<String, Integer> factors) {
                      session.execute(com.datastax.oss.driver.api.querybuilder.SchemaBuilder.createKeyspace("k").withNetworkTopologyStrategy(factors).build());
                    }\
                    """)))
        .containsExactly("CREATE KEYSPACE k WITH replication = _");
  }

  @Test
  void aDefinitionThatAHelperStartsIsWrittenAtItsCall() {
    String helper =
        """
        import com.datastax.oss.driver.api.querybuilder.SchemaBuilder;
        import com.datastax.oss.driver.api.querybuilder.schema.*;
        import java.util.function.Function;
        class Definition {
          final CreateTableWithOptions statement;
          Definition(CreateTableWithOptions statement) { this.statement = statement; }
          static Definition of(String name, Function<CreateTableStart, CreateTable> columns) {
            return new Definition(columns.apply(SchemaBuilder.createTable(name)).withComment("c"));
          }
        }\
        """;
    String user =
        """
        import com.datastax.oss.driver.api.core.type.DataTypes;
        interface Tables { Definition USERS = Definition.of("users", it -> it.withPartitionKey("k", DataTypes.INT)); }\
        """;
    assertThat(Snippets.statements(helper, user))
        .singleElement()
        .satisfies(statement -> {
          assertThat(statement.text().characters())
              .isEqualTo("CREATE TABLE users (k int, PRIMARY KEY (k)) WITH comment = 'c'");
          assertThat(statement.origin().text()).startsWith("Definition.of(\"users\"");
        });
  }
}
