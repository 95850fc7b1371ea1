package dev.cqlvet.executor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Laws of the storage model, for writes that bring their own timestamps. */
final class MergeProperties {
  private static final String TABLE =
      "CREATE TABLE t (k int, c int, s int STATIC, v int, m map<int, int>, PRIMARY KEY (k, c));\n";
  private static final String READ =
      "SELECT k, c, s, v, m, TTL(v), WRITETIME(v), WRITETIME(m) FROM t;\n";

  @Provide
  Arbitrary<List<String>> writes() {
    Arbitrary<Integer> small = Arbitraries.integers().between(1, 4);
    Arbitrary<String> forms =
        Arbitraries.of(
            "INSERT INTO t (k, c, v) VALUES (1, %2$d, %3$d) USING TIMESTAMP %1$d;",
            "UPDATE t USING TIMESTAMP %1$d AND TTL %3$d SET v = %3$d, s = %2$d WHERE k = 1 AND c = %2$d;",
            "UPDATE t USING TIMESTAMP %1$d SET m = {%3$d: 0} WHERE k = 1 AND c = %2$d;",
            "UPDATE t USING TIMESTAMP %1$d SET m[%3$d] = %2$d WHERE k = 1 AND c = %2$d;",
            "DELETE v, m[%3$d] FROM t USING TIMESTAMP %1$d WHERE k = 1 AND c = %2$d;",
            "DELETE FROM t USING TIMESTAMP %1$d WHERE k = 1 AND c = %2$d;",
            "DELETE FROM t USING TIMESTAMP %1$d WHERE k = 1 AND c > %2$d AND c <= %3$d;");
    return Combinators.combine(forms, small, small, small)
        .as((form, time, c, v) -> String.format(Locale.ROOT, form, time, c, v))
        .list()
        .ofMaxSize(12);
  }

  @Property(tries = 150, seed = "1")
  void neitherOrderNorRepetitionNorBatchingMatters(
      @ForAll("writes") List<String> writes, @ForAll Random random) {
    List<String> shuffled = new ArrayList<>(writes);
    shuffled.addAll(writes);
    Collections.shuffle(shuffled, random);
    List<Outcome> expected = reads(String.join("\n", writes));

    assertThat(expected).allMatch(Outcome.Rows.class::isInstance);
    assertThat(reads(String.join("\n", shuffled))).isEqualTo(expected);
    assertThat(reads("BEGIN BATCH " + String.join("\n", writes) + " APPLY BATCH;"))
        .isEqualTo(expected);
  }

  private static List<Outcome> reads(String writes) {
    List<Step> steps = Executor.run(TABLE + writes + "\n" + READ + "-- @advance 2s\n" + READ);
    return steps.subList(steps.size() - 2, steps.size()).stream().map(Step::outcome).toList();
  }
}
