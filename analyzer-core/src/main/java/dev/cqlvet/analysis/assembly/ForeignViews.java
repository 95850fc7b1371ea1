package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Definition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gives a view its columns where another file, or Java, creates or changes its table. */
record ForeignViews(Checker checker, Catalog catalog) {
  /** Takes any statement, and the keyspace in use there. */
  void complete(Source source, String keyspace) {
    if (!(source.syntax().orElse(null) instanceof Definition.CreateView view)) {
      return;
    }
    TableName base = TableName.of(view.base(), source, keyspace);
    List<Candidate> versions = new ArrayList<>();
    for (Candidate table : catalog.find(base, source.origin().file().path())) {
      Replay replay = new Replay(checker, keyspace);
      replay.assume(table.table().withName(base.keyspace(), base.stored()));
      replay.apply(source);
      versions.addAll(replay.tables(Optional.empty()));
    }
    if (!versions.isEmpty() && !base.hasHole()) {
      catalog.change(
          versions.getFirst().name(),
          old -> versions.stream().map(version -> updated(old, version)).distinct().toList());
    }
  }

  /** A view whose columns are right keeps the options that it was given later. */
  private static Candidate updated(Candidate old, Candidate version) {
    boolean isRight =
        old.table().columns().equals(version.table().columns())
            && old.table().isComplete() == version.table().isComplete();
    return isRight || !old.defined().at().equals(version.defined().at())
        ? old
        : old.with(version.table());
  }
}
