package dev.cqlvet.cql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.cql.print.CqlPrinter;
import dev.cqlvet.semantics.Recorded;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class CqlTest {
  @Test
  void aPrintedStatementParsesToTheSameTree() {
    for (Recorded line : Recorded.all()) {
      if (Cql.parse(line.cql()) instanceof Parsed.Valid valid && valid.extensions().isEmpty()) {
        String printed = CqlPrinter.print(valid);
        assertThat(Cql.parse(printed))
            .as(printed)
            .isInstanceOfSatisfying(
                Parsed.Valid.class, again -> assertThat(shape(again)).isEqualTo(shape(valid)));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "[", "{", "f(", "- ", "(int)", "1 + ", "{a: "})
  void stopsAtDeepValues(String opening) {
    assertThat(Cql.parse("UPDATE t SET v = " + opening.repeat(50_000) + "1 WHERE k = 1"))
        .isInstanceOfSatisfying(
            Parsed.Broken.class,
            broken -> assertThat(broken.cause()).isEqualTo(Parsed.Cause.LIMIT));
  }

  @ParameterizedTest
  @CsvSource({"SELECT * FROM t WHERE , (", "CREATE TYPE t (v , list<", "SELECT , ("})
  void stopsAtDeepRelationsAndTypes(String start, String opening) {
    assertThat(Cql.parse(start + " " + opening.repeat(50_000)))
        .isInstanceOfSatisfying(
            Parsed.Broken.class,
            broken -> assertThat(broken.message()).contains("nested more than 200"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"'", "\"", "$$", "/*"})
  void namesWhatIsNeverClosed(String opening) {
    String start = "SELECT * FROM t WHERE k = ";
    assertThat(Cql.parse(start + opening + "a b ".repeat(500_000)))
        .isInstanceOfSatisfying(
            Parsed.Broken.class,
            broken -> {
              assertThat(broken.message()).contains("never closed");
              assertThat(broken.range().start()).isEqualTo(start.length());
            });
  }

  @Test
  void keepsStringsOutOfItsMessages() {
    assertThat(Cql.parse("CREATE ROLE a WITH PASSWORD = 'hunter2' LOGIN = true"))
        .isInstanceOfSatisfying(
            Parsed.Broken.class,
            broken -> assertThat(broken.message()).isEqualTo("unexpected `LOGIN` after a string"));
  }

  @Test
  void readsALongStatement() {
    assertThat(Cql.parse("SELECT * FROM t WHERE k IN (" + "?, ".repeat(50_000) + "?)"))
        .isInstanceOfSatisfying(
            Parsed.Valid.class, valid -> assertThat(valid.markers()).hasSize(50_001));
  }

  /** The tree without what printing evens out: offsets, letter case, and `+=` for `= c +`. */
  private static String shape(Parsed.Valid parsed) {
    return parsed
        .statement()
        .toString()
        .replaceAll("Range\\[[^]]*]", "")
        .replaceAll("operand=Optional(\\.empty|\\[Name\\[[^]]*]])", "")
        .toLowerCase(Locale.ROOT);
  }
}
