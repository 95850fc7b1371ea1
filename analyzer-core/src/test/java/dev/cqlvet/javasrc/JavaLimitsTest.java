package dev.cqlvet.javasrc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Code that would take for ever to evaluate naively, beside a statement that must still be found.
 */
class JavaLimitsTest {
  private static final String FOUND = "run: TRUNCATE t";

  private static JavaFacts read(String members, String... others) {
    String source = "class A { com.datastax.driver.core.Session s; " + members + " }";
    List<SourceFile> sources = new ArrayList<>();
    sources.add(new SourceFile("A.java", source));
    sources.add(
        new SourceFile(
            "B.java",
            "class B { void b(com.datastax.driver.core.Session s) { s.execute(\"TRUNCATE t\"); } }"));
    for (int i = 0; i < others.length; i++) {
      sources.add(new SourceFile("C" + i + ".java", others[i]));
    }
    JavaFacts facts = Fixtures.read(sources);
    assertThat(Fixtures.transcript(facts)).contains(FOUND);
    return facts;
  }

  @Test
  void aLongMethodIsFollowedIfItFillsTheProjectsOwnQueryObject() {
    JavaFacts facts =
        read(
            "void run(C0 query) { s.execute(query.text()); } void f(C1 request) { run(request.toQuery()); }",
            "class C0 { StringBuilder all = new StringBuilder(); void add(String more) { all.append(more); } String text() { return all.toString(); } }",
            "class C1 { C0 toQuery() { C0 query = new C0(); %s query.add(\"SELECT a FROM u\"); return query; } }"
                .formatted(numbered(100, i -> "int n" + i + " = 0;")));

    assertThat(Fixtures.transcript(facts)).contains("run: SELECT a FROM u");
  }

  private static String numbered(int count, IntFunction<String> each) {
    return IntStream.range(0, count).mapToObj(each).collect(Collectors.joining());
  }

  static List<String> deepCode() {
    return List.of(
        "int a() { return " + "(".repeat(20_000) + "1" + ")".repeat(20_000) + "; }",
        "Object a() { return " + "(String) ".repeat(20_000) + "null; }",
        "List<".repeat(20_000) + "A" + ">".repeat(20_000) + " field;");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("deepCode")
  void deepNestingIsRefusedByName(String member) {
    JavaFacts facts = read(member);

    assertThat(facts.problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("nest more than");
  }

  @Test
  void manyComparisonsAndShiftsAreNoNesting() {
    String members =
        "int[] a = {" + "1 << 2, ".repeat(600) + "}; boolean b = " + "x < y && ".repeat(600) + "z;";

    assertThat(read(members).problems()).isEmpty();
  }

  @Test
  void longChainOfAppendsIsRead() {
    JavaFacts facts =
        read(
            "void a() { s.execute(new StringBuilder(\"SELECT a\")"
                + ".append(\", a\")".repeat(19_000)
                + ".toString()); }");

    assertThat(Fixtures.transcript(facts)).contains("run: SELECT a" + ", a".repeat(19_000));
  }

  @Test
  void longConcatenationIsRead() {
    JavaFacts facts =
        read("void a() { s.execute(\"SELECT a\"" + " + \", a\"".repeat(5000) + "); }");

    assertThat(Fixtures.transcript(facts)).contains("run: SELECT a" + ", a".repeat(5000));
  }

  @Test
  void constantsThatDoubleAreRefusedByName() {
    String constants =
        numbered(40, i -> "static final String C" + (i + 1) + " = C" + i + " + C" + i + ";");

    JavaFacts facts =
        read("static final String C0 = \"a\";" + constants + "void a() { s.execute(C40); }");

    assertThat(facts.problems())
        .isNotEmpty()
        .allMatch(problem -> problem.kind() == Problem.Kind.LIMIT);
  }

  @Test
  void regularExpressionThatBacktracksIsGivenUp() {
    String text = "TRUNCATE " + "a".repeat(60);

    JavaFacts facts =
        read("void a() { s.execute(\"" + text + "\".replaceAll(\"(.*a){20}b\", \"\")); }");

    assertThat(Fixtures.transcript(facts)).doesNotContain("run: " + text);
  }

  @Test
  void cyclesEnd() {
    JavaFacts facts =
        read(
            """
            static final String X = A.Y + "x", Y = A.X + "y";
            String again(String t) { return again(t + t) + again(t); }
            void a(C0 c) { s.execute(X + again("a") + c.name()); }
            """,
            "class C0 extends C1 {}",
            "class C1 extends C0 {}");

    assertThat(facts.problems()).isEmpty();
  }

  private static List<String> fanOut(int depth) {
    String methods =
        numbered(
            depth, i -> "void m" + i + "(String t) { m" + (i + 1) + "(t); m" + (i + 1) + "(t); }");
    String last = "void m" + depth + "(String t) { s.execute(t); }";
    return Fixtures.transcript(read(methods + last + "void a() { m0(\"TRUNCATE a\"); }"));
  }

  @Test
  void callsThatFanOutEnd() {
    assertThat(fanOut(20)).contains("run: TRUNCATE a");
  }

  @Test
  void statementPastTheDepthOfCallsCountsAsUnknown() {
    assertThat(fanOut(40)).contains("run: ${t}");
  }

  @Test
  void independentTestsDoNotMultiply() {
    String branches = numbered(200, i -> "if (flags[" + i + "]) { cql += \", c" + i + "\"; }");

    JavaFacts facts =
        read(
            "void a(boolean[] flags) { String cql = \"SELECT a\";"
                + branches
                + "s.execute(cql); }");

    assertThat(Fixtures.transcript(facts)).hasSizeBetween(3, 40);
  }

  @Test
  void builderThatAnyOfManyTestsMayStartEnds() {
    String clauses =
        numbered(
            40,
            i ->
                "if (on[%d]) { q = (q == null ? start : q).value(\"c%<d\", literal(1)); }"
                    .formatted(i));
    String source =
        """
        import static com.datastax.oss.driver.api.querybuilder.QueryBuilder.*;
        import com.datastax.oss.driver.api.querybuilder.insert.*;
        class C0 {
          void a(com.datastax.oss.driver.api.core.CqlSession s, boolean[] on) {
            InsertInto start = insertInto("u");
            RegularInsert q = null;
            %s
            s.execute(q.build());
          }
        }
        """
            .formatted(clauses);

    JavaFacts facts = read("", source);

    assertThat(Fixtures.transcript(facts)).anyMatch(line -> line.startsWith("run: INSERT INTO u"));
  }

  @Test
  void nestedLoopsOverConstantsEnd() {
    String loops = numbered(8, i -> "for (int i" + i + " = 0; i" + i + " < 100; i" + i + "++) ");

    JavaFacts facts = read("void a() { int n = 0; " + loops + "n++; s.execute(\"TRUNCATE a\"); }");

    assertThat(Fixtures.transcript(facts)).contains("run: TRUNCATE a");
  }
}
