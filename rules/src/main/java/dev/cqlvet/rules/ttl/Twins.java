package dev.cqlvet.rules.ttl;

import dev.cqlvet.analysis.flow.Guards;
import dev.cqlvet.analysis.model.RowIndex;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The writes to one table that have no TTL because they stand in for a like one that has. */
final class Twins {
  private final RowIndex<WriteRun> expiring;
  private final Set<Written> chosen;

  Twins(TableUsage table, RowIndex<WriteRun> expiring) {
    this.expiring = expiring;
    this.chosen = chosenIn(table);
  }

  boolean include(WriteRun plain) {
    return chosen.contains(plain.written())
        || expiring.sharingRowWith(plain).anyMatch(other -> mayBeTwins(plain, other));
  }

  /** The statements that run in place of an expiring one, where a test of its TTL says so. */
  private static Set<Written> chosenIn(TableUsage table) {
    IdentityHashMap<Trace, List<WriteRun>> byTrace = new IdentityHashMap<>();
    for (WriteRun write : table.writes()) {
      write
          .java()
          .filter(_ -> !write.context().guards().isEmpty())
          .ifPresent(
              use -> byTrace.computeIfAbsent(use.trace(), _ -> new ArrayList<>()).add(write));
    }
    Set<Written> twins = new HashSet<>();
    for (List<WriteRun> branches : byTrace.values()) {
      Map<TypedStatement.Write.Kind, Set<Guard>> ofTwins = new HashMap<>();
      Set<Guard> onTtl = new HashSet<>();
      for (WriteRun write : branches) {
        if (write.ttl().isPresent()) {
          testsOf(write)
              .forEach(ofTwins.computeIfAbsent(write.typed().kind(), _ -> new HashSet<>())::add);
          testsOfOwnTtl(write).forEach(onTtl::add);
        }
      }
      for (WriteRun write : branches) {
        if (write.ttl().isEmpty()
            && isChosenOver(write, ofTwins.getOrDefault(write.typed().kind(), Set.of()), onTtl)) {
          twins.add(write.written());
        }
      }
    }
    return twins;
  }

  /** Whether they are one write with and without a TTL, and the choice is made out of sight. */
  private static boolean mayBeTwins(WriteRun plain, WriteRun expiring) {
    boolean isOneText =
        plain.isUpdate() && plain.written().origin().equals(expiring.written().origin());
    return plain.java().isPresent()
        && (isOneText || !plain.isSent())
        && plain.typed().kind() == expiring.typed().kind()
        && plain.liveColumns().equals(expiring.liveColumns());
  }

  private static boolean isChosenOver(WriteRun write, Set<Guard> ofTwins, Set<Guard> onTtl) {
    return testsOf(write)
        .anyMatch(test ->
            onTtl.stream().anyMatch(test::contradicts)
                || (speaksOfTtl(test) && ofTwins.stream().anyMatch(test::contradicts)));
  }

  private static Stream<Guard> testsOfOwnTtl(WriteRun write) {
    Value ttl = write.ttl().orElseThrow().value();
    return testsOf(write).filter(test -> isAbout(test, ttl));
  }

  private static Stream<Guard> testsOf(WriteRun write) {
    return write.context().guards().stream().flatMap(Guards::partsOf);
  }

  private static boolean speaksOfTtl(Guard test) {
    String words = test.at().text().toLowerCase(Locale.ROOT);
    return words.contains("ttl") || words.contains("expir");
  }

  private static boolean isAbout(Guard test, Value ttl) {
    return test.condition()
        .derivesFrom(part ->
            part.number().isEmpty() && ttl.derivesFrom(part::sameAs) && isOperand(part, test));
  }

  private static boolean isOperand(Value part, Guard test) {
    return test.condition().parts().stream().anyMatch(part::sameAs)
        || test.condition().sameAs(part)
        || part.type().isNumber();
  }
}
