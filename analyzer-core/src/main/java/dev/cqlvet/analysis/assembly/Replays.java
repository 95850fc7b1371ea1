package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The replays of one sequence of statements. To the validator all keyspaces that are named at run
 * time look alike, so each placeholder after the first gets a replay of its own.
 */
final class Replays {
  private final Checker checker;
  private final List<Replay> all = new ArrayList<>();
  private final Map<String, Replay> byPlaceholder = new HashMap<>();
  private final Map<String, Replay> byName = new HashMap<>();
  private Replay inUse;
  private String lastPath = "";

  Replays(Checker checker) {
    this.checker = checker;
    inUse = new Replay(checker, Keyspace.UNNAMED);
    all.add(inUse);
  }

  /** The one that the next statement belongs to. */
  Replay next(Source source) {
    String path = source.origin().file().path();
    if (!path.equals(lastPath)) {
      inUse.startFile();
      lastPath = path;
    }
    Replay replay = keyspaceOf(source).map(name -> holding(name, source)).orElse(inUse);
    if (source.syntax().orElse(null) instanceof Statement.Use) {
      inUse = replay;
    }
    return replay;
  }

  List<Replay> all() {
    return all;
  }

  /** A keyspace with a plain name stays in the replay that first met it. */
  private Replay holding(Name keyspace, Source source) {
    if (!keyspace.hasHole()) {
      return byName.computeIfAbsent(keyspace.value(), _ -> inUse);
    }
    int offset = source.text().text().indexOf(MappedText.HOLE, keyspace.range().start());
    String placeholder =
        source.text().pieceAt(offset) instanceof MappedText.Hole hole ? hole.name() : "";
    return byPlaceholder.computeIfAbsent(placeholder, _ -> unclaimed());
  }

  private Replay unclaimed() {
    if (!byPlaceholder.isEmpty()) {
      all.add(new Replay(checker, Keyspace.UNNAMED));
    }
    return all.getLast();
  }

  private static Optional<Name> keyspaceOf(Source source) {
    return switch (source.syntax().orElse(null)) {
      case Statement.Use use -> Optional.of(use.keyspace());
      case Definition.CreateKeyspace create -> Optional.of(create.name());
      case Definition.CreateType create -> create.name().keyspace();
      case Definition.AlterType alter -> alter.name().keyspace();
      case Definition.Drop drop when drop.kind() == Definition.Kind.KEYSPACE ->
          Optional.of(drop.name().name());
      case Definition.Drop drop -> drop.name().keyspace();
      case null, default -> source.tables().stream().findFirst().flatMap(name -> name.keyspace());
    };
  }
}
