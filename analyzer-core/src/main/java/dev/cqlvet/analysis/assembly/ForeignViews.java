package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Definition;
import java.util.List;
import java.util.Optional;

/** Gives its columns to a view whose table is created in another file, or by Java. */
record ForeignViews(Checker checker, Catalog catalog) {
  /** Takes any statement, and the keyspace in use there. */
  void complete(Source source, String keyspace) {
    if (!(source.syntax().orElse(null) instanceof Definition.CreateView view)) {
      return;
    }
    TableName base = TableName.of(view.base(), source, keyspace);
    List<Candidate> bases = catalog.find(base, source.origin().file().path());
    if (bases.size() != 1 || base.hasHole()) {
      return;
    }
    Replay replay = new Replay(checker, keyspace);
    replay.assume(bases.getFirst().table().withName(base.keyspace(), base.stored()));
    replay.apply(source);
    for (Candidate whole : replay.tables(Optional.empty())) {
      catalog.change(
          whole.name(), each -> List.of(isSketchOf(whole, each) ? each.with(whole.table()) : each));
    }
  }

  private static boolean isSketchOf(Candidate whole, Candidate other) {
    return other.defined().at().equals(whole.defined().at()) && !other.table().isComplete();
  }
}
