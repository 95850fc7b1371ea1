package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.SchemaHistory;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.semantics.Verdict;
import java.util.List;

/**
 * What an earlier run, or an earlier version, of a script may have left in a keyspace that it
 * keeps.
 */
final class Leftovers {
  private Leftovers() {}

  /** Whether a statement is refused only as a DROP of such a thing. */
  static boolean mayBeDroppedBy(Source source, Verdict.Rejected why, SchemaHistory above) {
    if (why.kind() != Verdict.Kind.UNKNOWN_NAME
        || source.home() != Written.Home.SCRIPT
        || !(source.syntax().orElse(null) instanceof Definition.Drop drop)) {
      return false;
    }
    List<Definition> done = above.steps().stream().map(step -> step.change().source()).toList();
    return done.stream()
            .anyMatch(
                each -> each instanceof Definition.CreateKeyspace create && create.ifNotExists())
        && done.stream()
            .noneMatch(each -> each instanceof Definition.Drop earlier && covers(earlier, drop));
  }

  private static boolean covers(Definition.Drop earlier, Definition.Drop later) {
    return earlier.kind() == Definition.Kind.KEYSPACE
        || Thing.of(earlier.kind(), earlier.name()).equals(Thing.of(later.kind(), later.name()));
  }
}
