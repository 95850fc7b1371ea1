package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Alteration;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.semantics.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How tables and types change over a project's history, and so what a statement may have met that
 * its own sequence does not show. A sequence is given by its number; Java's statements are in none.
 */
final class Reshapings {
  /** A field's refusal does not name its type, so all fields have this owner. */
  private static final String ANY_TYPE = "";

  private record Part(String owner, String name) {
    static Part of(String owner, Name name) {
      return new Part(owner, name.value().toLowerCase(Locale.ROOT));
    }
  }

  private final List<Sequence> sequences;
  private final Map<String, Set<Optional<Integer>>> droppers = new HashMap<>();
  private final Map<Part, Set<Optional<Integer>>> adders = new HashMap<>();
  private final Map<Part, Set<Optional<Integer>>> removers = new HashMap<>();
  private final Map<Optional<Integer>, List<Source>> drops = new LinkedHashMap<>();
  private final Map<String, Set<Optional<Integer>>> indexers = new HashMap<>();
  private final Set<String> narrowed = new HashSet<>();
  private boolean narrowsAll;

  Reshapings(List<Sequence> sequences) {
    this.sequences = sequences;
  }

  void note(Source source, Optional<Integer> sequence) {
    switch (source.syntax().orElse(null)) {
      case Definition.AlterTable alter ->
          note(alter.name().name().value(), alter.change(), sequence);
      case Definition.AlterType alter -> note(ANY_TYPE, alter.change(), sequence);
      case Definition.CreateIndex index -> put(indexers, index.table().name().value(), sequence);
      // Other scripts drop things only to start afresh.
      case Definition.Drop drop when source.home() == Written.Home.MIGRATION -> {
        put(droppers, drop.name().name().value(), sequence);
        narrowsAll |= drop.kind() == Definition.Kind.KEYSPACE;
        drops.computeIfAbsent(sequence, _ -> new ArrayList<>()).add(source);
      }
      case null, default -> {}
    }
  }

  private void note(String owner, Alteration change, Optional<Integer> sequence) {
    switch (change) {
      case Alteration.Add add ->
          add.columns().forEach(column -> put(adders, Part.of(owner, column.name()), sequence));
      case Alteration.Remove remove -> remove(owner, remove.columns(), sequence);
      case Alteration.Rename rename -> {
        remove(
            owner, rename.renamings().stream().map(Alteration.Renaming::from).toList(), sequence);
        rename.renamings().forEach(each -> put(adders, Part.of(owner, each.to()), sequence));
      }
      case Alteration.Retype _, Alteration.DropCompactStorage _ -> narrowed.add(owner);
      case Alteration.Remask _, Alteration.Configure _ -> {}
    }
  }

  private void remove(String owner, List<Name> parts, Optional<Integer> sequence) {
    narrowed.add(owner);
    parts.forEach(name -> put(removers, Part.of(owner, name), sequence));
  }

  private static <K> void put(
      Map<K, Set<Optional<Integer>>> map, K key, Optional<Integer> sequence) {
    map.computeIfAbsent(key, _ -> new HashSet<>()).add(sequence);
  }

  /**
   * Whether another file may in time add the column, field or index that a statement lacks, or drop
   * the column that it adds.
   */
  boolean mayBeMendedMeanwhile(Source source, Verdict.Rejected why, Optional<Integer> sequence) {
    Stream<Set<Optional<Integer>>> menders =
        switch (why.kind()) {
          case UNKNOWN_NAME -> lacking(source, why).map(adders::get);
          case NEEDS_FILTERING ->
              source.tables().stream().map(table -> indexers.get(table.name().value()));
          case ALREADY_EXISTS -> added(source).map(removers::get);
          default -> Stream.empty();
        };
    return isInterleaved(sequence) && menders.anyMatch(all -> hasOther(all, sequence));
  }

  private static Stream<Part> added(Source source) {
    return source.syntax().orElse(null)
            instanceof Definition.AlterTable(QualifiedName table, _, Alteration.Add add, _)
        ? add.columns().stream().map(column -> Part.of(table.name().value(), column.name()))
        : Stream.empty();
  }

  /** Whether a statement creates a table that another file may drop in time. */
  boolean mayBeDroppedMeanwhile(Source source, int sequence) {
    return source.syntax().orElse(null) instanceof Definition.CreateTable create
        && hasOther(droppers.get(create.name().name().value()), Optional.of(sequence))
        && sequences.get(sequence).isInterleaved();
  }

  /** The statements by which other files may in time drop what stands in a statement's way. */
  List<Source> dropsBefore(Source source, Optional<Integer> sequence) {
    return drops.entrySet().stream()
        .filter(each -> isInterleaved(sequence) && !each.getKey().equals(sequence))
        .flatMap(each -> each.getValue().stream())
        .filter(drop -> !isDrop(drop, Definition.Kind.KEYSPACE))
        .filter(
            drop -> !isDrop(drop, Definition.Kind.TABLE) || isDrop(source, Definition.Kind.TYPE))
        .toList();
  }

  private static boolean isDrop(Source source, Definition.Kind kind) {
    return source.syntax().orElse(null) instanceof Definition.Drop drop && drop.kind() == kind;
  }

  private boolean isInterleaved(Optional<Integer> sequence) {
    return sequence.map(sequences::get).filter(Sequence::isInterleaved).isPresent();
  }

  /**
   * Whether a statement lacks a column that its own upgrade, a script or Java, drops or renames.
   */
  boolean upgradesAway(Source source, Verdict.Rejected why, Optional<Integer> sequence) {
    return lacking(source, why)
        .anyMatch(part -> removers.getOrDefault(part, Set.of()).contains(sequence));
  }

  /**
   * Whether a table from outside a statement's sequence may have had more when it ran. Java's
   * queries and a plain script's run on the final schema.
   */
  boolean mayHaveDiffered(TableName table, Source source, Optional<Integer> sequence) {
    boolean undoes =
        sequence
            .map(sequences::get)
            .filter(it -> it.direction() == Sequence.Direction.BACKWARD)
            .isPresent();
    return (source.home() == Written.Home.MIGRATION || Replay.changesScope(source))
        && (undoes || mayNarrow(table));
  }

  private static boolean hasOther(@Nullable Set<Optional<Integer>> all, Optional<Integer> own) {
    return all != null && all.stream().anyMatch(each -> !each.equals(own));
  }

  private static Stream<Part> lacking(Source source, Verdict.Rejected why) {
    return Missing.of(source, why).stream()
        .flatMap(missing ->
            Stream.concat(
                    source.tables().stream().map(table -> table.name().value()),
                    Stream.of(ANY_TYPE))
                .map(owner -> new Part(owner, missing.name())));
  }

  /** If nothing does, what was ever valid on the table still is. */
  private boolean mayNarrow(TableName table) {
    return narrowsAll
        || droppers.containsKey(table.stored())
        || narrowed.contains(ANY_TYPE)
        || narrowed.contains(table.stored());
  }
}
