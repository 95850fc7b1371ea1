package dev.cqlvet.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.schema.Schema;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Damaged statements get a verdict in every dialect, and never an exception. */
final class FuzzProperties {
  private static final String CHARACTERS = "()[]{}<>,.;:?'\"$-+*/= \n0a\u0000é😀" + MappedText.HOLE;

  @Property(seed = "1", tries = 300)
  void everyTextGetsAVerdict(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    for (int i = 0; i < 30; i++) {
      Recorded line = pick(random);
      String cql = damage(damage(line.cql(), random), random);
      Dialect dialect = List.of(Dialect.values()).get(random.nextInt(Dialect.values().length));
      Verdict verdict =
          new Validator(dialect)
              .check(cql, random.nextInt(4) == 0 ? Scope.of(Schema.UNKNOWN) : line.scope());
      if (verdict instanceof Verdict.Rejected rejected) {
        assertThat(rejected.range().end())
            .as(cql)
            .isBetween(rejected.range().start(), cql.length());
      }
    }
  }

  private static String damage(String cql, SplittableRandom random) {
    List<String> pieces = pieces(cql);
    int at = random.nextInt(pieces.size());
    List<String> others = pieces(pick(random).cql());
    switch (random.nextInt(8)) {
      case 0 -> pieces.set(at, "");
      case 1 ->
          pieces.add(at, String.valueOf(CHARACTERS.charAt(random.nextInt(CHARACTERS.length()))));
      case 2 -> pieces.set(at, others.get(random.nextInt(others.size())));
      case 3 -> pieces.set(at, String.valueOf(MappedText.HOLE));
      case 4 -> Collections.swap(pieces, at, random.nextInt(pieces.size()));
      default -> {}
    }
    return String.join("", pieces);
  }

  private static List<String> pieces(String cql) {
    return new ArrayList<>(List.of(cql.split("\\b")));
  }

  private static Recorded pick(SplittableRandom random) {
    return Recorded.all().get(random.nextInt(Recorded.all().size()));
  }
}
