package dev.cqlvet.cql.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.schema.Schema;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Validator;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.SourceFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ScriptTest {
  private static final String HOLE = String.valueOf(MappedText.HOLE);

  @Test
  void endsStatementsOnlyAtSemicolonsInCode() {
    assertThat(
            statements(
                "USE a; -- b; c\r\nSELECT ';', $$;$$, \";\" /* ; */ FROM t;; // d;\n\tUSE e"))
        .containsExactly("USE a", "SELECT ';', $$;$$, \";\" /* ; */ FROM t", "USE e");
  }

  @Test
  void keepsABatchOrTransactionWhole() {
    assertThat(
            statements(
                "begin batch DELETE FROM t WHERE k = 1; DELETE FROM t WHERE k = 2; apply batch; BEGIN TRANSACTION SELECT 1; COMMIT TRANSACTION; USE a;"))
        .hasSize(3);
  }

  @Test
  void aBrokenStatementHidesNoOther() {
    assertThat(
            statements("BEGIN BATCH DELETE FROM t WHERE k = 1; USE a; SELECT 'open FROM t; USE b;"))
        .contains("USE a", "USE b");
  }

  @Test
  void passesOverTheCommandsOfCqlsh() {
    String script =
        """
        CONSISTENCY QUORUM
        source 'more.cql';
        COPY t (a, b)
          FROM 'rows.csv' WITH HEADER = true;
        TRACING ON
        USE a;
        DESCRIBE TABLES
        exit
        """;
    assertThat(statements(script)).containsExactly("USE a", "DESCRIBE TABLES");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "${keyspace}",
        "{{ .keyspace }}",
        "{{keyspace}}",
        "$keyspace",
        "%(keyspace)s",
        "@keyspace@",
        "<keyspace>",
        "{keyspace}",
        "__keyspace__",
        "#{keyspace}",
        "{{{keyspace}}}",
        "$!{keyspace}",
        "@@keyspace@@",
        "<%= keyspace %>"
      })
  void fillsAPlaceholderOrMakesItAHole(String placeholder) {
    String script = "DROP TABLE " + placeholder + ".t;";
    assertThat(statements(script)).containsExactly("DROP TABLE " + HOLE + ".t");
    assertThat(statements(script, Map.of("keyspace", "shop"))).containsExactly("DROP TABLE shop.t");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE t SET s = {{1}}, u = {{a: 1}}, b = {{true}} WHERE k = 1",
        "SELECT a%s, {b} FROM t",
        "UPDATE t SET s = {{'a|b'}}, n = {{-1, 2}}, u = {{\"A\": now()}}, e = {{}} WHERE k = 1",
        "INSERT INTO t (a, b, c) VALUES ('$USD', '<br>', '%s')",
        "CREATE TYPE t (l list <int>)"
      })
  void takesNoValidCodeForAPlaceholder(String cql) {
    assertThat(statements(cql)).containsExactly(cql);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"$RF", "$1", "%d", "@db.rf@", "__RF__", "<rf>", "{rf}", "{{ vars['rf'] }}"})
  void seesAPlaceholderInTheStringOfAnOption(String placeholder) {
    assertThat(statements("ALTER KEYSPACE k WITH replication = {'eu': '" + placeholder + "'}"))
        .containsExactly("ALTER KEYSPACE k WITH replication = {'eu': '" + HOLE + "'}");
  }

  @Test
  void takesWhatMayBeDataForAPlaceholderOnlyInATemplate() {
    assertThat(statements("SELECT '$A'; USE $KEYSPACE; SELECT '$A', {'eu': EU_COUNT}"))
        .containsExactly(
            "SELECT '$A'", "USE " + HOLE, "SELECT '" + HOLE + "', {'eu': " + HOLE + "}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{% if audit %}",
        "{{ 'a' if audit else 'b' }}",
        "{{ (days * 24) | int }}",
        "{# it's; old #}",
        "{{/* it's;\nold */}}",
        "{{- range $i, $name := .Tenants }}",
        "{{ if and (eq .Tier \"a\") .Audit }}",
        "{{^audit}}",
        "{{! it's; old }}",
        "<#if audit>",
        "</#if>",
        "<#-- a > b; -->",
        "#if($audit)",
        "#end",
        "<% end -%>"
      })
  void aTemplatesTagHidesNoStatement(String tag) {
    assertThat(statements(tag + " USE a;")).containsExactly(HOLE, "USE a");
  }

  @Test
  void aToolsHeadingEndsAStatementButAColumnsCommentDoesNot() {
    String script =
        """
        --changeset ann:1
        CREATE TYPE t (
        -- name: short
        n text)
        -- stage: 2
        USE a
        -- name: leave
        USE b
        """;
    assertThat(statements(script))
        .containsExactly("CREATE TYPE t (\n-- name: short\nn text)", "USE a", "USE b");
    assertThat(statements(script.replace('\n', '\r'))).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "USE @",
        "CREATE TABLE @.t (k int)",
        "SELECT a FROM shop.@",
        "CREATE INDEX ON @.t (a)"
      })
  void seesAMarkerOrAListAsAPlaceholderWhereOnlyANameCanStand(String statement) {
    assertThat(
            statements(statement.replace("@", ":name") + ";" + statement.replace("@", "[[name]]")))
        .containsOnly(statement.replace("@", "" + HOLE));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE t USING TTL :ttl SET a = [[1]] WHERE k = :k",
        "SELECT m[1..:to], {a:b.c}, [[a]] FROM t"
      })
  void leavesMarkersAndNestedLists(String statement) {
    assertThat(statements(statement)).containsExactly(statement);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{{}, {1: 'a'}}",
        "{{}: 1}",
        "{{a: 1}: 2}",
        "{{1}, {2} }",
        "{{a: 2 * 3}}",
        "{{\"a|b\": 1}}",
        "{{$$a|b$$}}"
      })
  void takesNoNestedCollectionForATag(String value) {
    String write = "UPDATE t SET a = " + value + " WHERE k = 1";
    String read = "SELECT * FROM t WHERE a = {{1}}";
    assertThat(statements(write + ";\n" + read)).containsExactly(write, read);
  }

  @Test
  void hashCommentsHideNoStatement() {
    assertThat(statements("# don't; ever\n#\nUSE a; # isn't\nUSE b;"))
        .containsExactly("# don't; ever\n#", "USE a", "# isn't", "USE b");
  }

  @Test
  void knowsTheCommentsOfPlaysEvolutions() {
    Script script =
        Script.split(new SourceFile("1.cql", "# --- !Ups\nUSE a;\n# --- !Downs\nUSE b;"), Map.of());
    assertThat(script.statements()).extracting(Script.Code::undoes).containsExactly(false, true);
  }

  @Test
  void passesOverTheRowsThatCopyReadsFromTheScript() {
    assertThat(statements("COPY t FROM STDIN;\n1,o'neil\n\\.\nUSE a;")).containsExactly("USE a");
    assertThat(statements("USE a; COPY t FROM STDIN;\n1,ann;\n")).containsExactly("USE a");
  }

  @Test
  void acceptsWhatAnOldServerDescribes() {
    String dump =
        """
        CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'eu': '3'}  AND durable_writes = true;

        CREATE TABLE shop.orders (
            id uuid PRIMARY KEY,
            total int,
        ) WITH bloom_filter_fp_chance = 0.01
            AND caching = {'keys': 'ALL', 'rows_per_partition': 'NONE'}
            AND comment = ''
            AND compaction = {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4'}
            AND compression = {'chunk_length_in_kb': '64', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor'}
            AND dclocal_read_repair_chance = 0.1
            AND extensions = {}
            AND speculative_retry = '99PERCENTILE';
        CREATE INDEX orders_total_idx ON shop.orders (total);
        """;
    Scope scope = Scope.of(Schema.EMPTY);
    for (String cql : statements(dump)) {
      scope = scope.after(new Validator(Dialect.CASSANDRA).check(cql, scope));
    }
    assertThat(scope.schema().find("shop", "orders").orElseThrow().indexes()).hasSize(1);
  }

  private static List<String> statements(String script) {
    return statements(script, Map.of());
  }

  private static List<String> statements(String script, Map<String, String> variables) {
    return Script.split(new SourceFile("script.cql", script), variables).statements().stream()
        .map(code -> code.text().text())
        .toList();
  }
}
