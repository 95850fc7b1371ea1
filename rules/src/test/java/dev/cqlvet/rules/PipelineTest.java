package dev.cqlvet.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.result.Demonstration;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for a whole scan, whatever the rules. */
class PipelineTest {
  private static final SourceFile BY_INDEX =
      new SourceFile(
          "edit.cql",
          """
          CREATE TABLE routes (id int PRIMARY KEY, stops list<text>);
          UPDATE routes SET stops[0] = 'x' WHERE id = 1;
          """);

  @Test
  void crashInOneRuleLosesNoOtherFinding() {
    Rule broken =
        rule((_, _) -> {
          throw new IllegalStateException("on purpose");
        });

    ScanResult result = scan(List.of(BY_INDEX), broken);

    assertThat(result.findings())
        .extracting(each -> each.rule().id())
        .containsExactly("list-index-write");
    assertThat(result.problems())
        .singleElement()
        .satisfies(problem -> {
          assertThat(problem.kind()).isEqualTo(Problem.Kind.CRASH);
          assertThat(problem.message()).contains("running extra", "on purpose");
        });
  }

  @Test
  void crashInADemonstrationKeepsItsFinding() {
    Rule broken =
        rule((program, findings) ->
            findings
                .report(program.writes().getFirst().span(), "found")
                .demo(() -> {
                  throw new IllegalStateException("on purpose");
                }));

    ScanResult result = scan(List.of(BY_INDEX), broken);

    assertThat(result.findings())
        .filteredOn(each -> each.message().equals("found"))
        .singleElement()
        .extracting(each -> each.demonstration().orElseThrow())
        .isInstanceOf(Demonstration.NotRun.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE INDEX ON :Person(name);\nMATCH (p:Person) RETURN p;",
        "CREATE INDEX ON :Person(name);",
        "DROP INDEX names;\nCREATE TEXT INDEX names FOR (p:Person) ON (p.name);",
        "USING PERIODIC COMMIT LOAD CSV FROM 'a' AS row CREATE (:Person);"
      })
  void fileInAnotherLanguageIsSkippedAndNamed(String cypher) {
    SourceFile graph = new SourceFile("graph.cql", cypher);

    ScanResult result = scan(List.of(graph, BY_INDEX));

    assertThat(result.findings()).extracting(Finding::level).containsExactly(Level.WARNING);
    assertThat(result.problems())
        .containsExactly(
            new Problem(
                Problem.Kind.UNPARSABLE,
                "graph.cql",
                "it holds Neo4j's Cypher, so it was skipped"));
  }

  @Test
  void linkCheckedOutAsFileIsSkipped() {
    ScanResult result = scan(List.of(new SourceFile("init.cql", "../db/schema.cql")));

    assertThat(result.findings()).isEmpty();
    assertThat(result.problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("symbolic link");
  }

  @Test
  void existenceTestIsNotOfferedWhereItWouldVoidATimestampOrBindABatch() {
    SourceFile script =
        new SourceFile(
            "locks.cql",
            """
            CREATE TABLE locks (name text PRIMARY KEY, holder text);
            INSERT INTO locks (name, holder) VALUES ('a', 'me') IF NOT EXISTS;
            DELETE FROM locks WHERE name = 'a';
            DELETE FROM locks USING TIMESTAMP 1772323200000000 WHERE name = 'a';
            BEGIN BATCH DELETE FROM locks WHERE name = 'a'; DELETE FROM locks WHERE name = 'b'; APPLY BATCH;
            """);
    assertThat(scan(List.of(script)).findings())
        .extracting(each -> each.fix().isPresent())
        .containsExactly(true, false, false);
  }

  @Test
  void migrationsApplyByVersionWhateverTheirNumbers() {
    Random random = new Random(5);
    for (int round = 0; round < 20; round++) {
      int[] versions = random.ints(1, 2000).distinct().limit(12).sorted().toArray();
      List<SourceFile> files =
          new ArrayList<>(
              List.of(new SourceFile("V0__create.cql", "CREATE TABLE t (c0 int PRIMARY KEY);")));
      for (int i = 0; i < versions.length; i++) {
        files.add(
            new SourceFile(
                "V" + versions[i] + "__rename.cql",
                "ALTER TABLE t RENAME c" + i + " TO c" + (i + 1) + ";"));
      }
      Collections.shuffle(files, random);

      ScanResult result = scan(files);

      assertThat(result.findings()).isEmpty();
      assertThat(result.schema()).contains("PRIMARY KEY (c12)");
    }
  }

  @Test
  void rowIsFoundAmongManyOthers() {
    String inserts =
        IntStream.range(0, 1000)
            .mapToObj(id -> "INSERT INTO t (id, a, b) VALUES (" + id + ", 1, 1) USING TTL 60;\n")
            .collect(joining());
    SourceFile script =
        new SourceFile(
            "seed.cql",
            inserts + "UPDATE t SET a = 2 WHERE id = 999;\nUPDATE t SET a = 2 WHERE id = 1000;");

    assertThat(scan(List.of(script)).findings())
        .extracting(each -> each.primary().span().line())
        .containsExactly(1001);
  }

  @Test
  void twoScansOfOneProjectAgree() {
    List<SourceFile> files =
        Fixtures.cases().stream()
            .filter(fixture -> fixture.rule().startsWith("ttl-"))
            .flatMap(fixture ->
                fixture.example().files().stream()
                    .map(file ->
                        new SourceFile(
                            fixture.example().title() + "/src/main/" + file.path(), file.text())))
            .toList();

    ScanResult first = scan(files);

    assertThat(first.findings()).isNotEmpty();
    assertThat(scan(files.reversed())).isEqualTo(first);
  }

  private static ScanResult scan(List<SourceFile> files, Rule... more) {
    return new Example("", "", files)
        .scan(Stream.concat(Stream.of(more), Catalogue.rules().stream()).toList());
  }

  private static Rule rule(BiConsumer<Program, Findings> check) {
    return new Rule("extra", Level.WARNING) {
      @Override
      public void check(Program program, Findings findings) {
        check.accept(program, findings);
      }
    };
  }
}
