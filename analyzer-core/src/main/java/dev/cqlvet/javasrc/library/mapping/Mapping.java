package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * How a class is stored in a table.
 *
 * @param type the class
 * @param keyspace if the mapping names one
 * @param table its name
 * @param columns put in order here: the partition key, the clustering key, the rest
 */
public record Mapping(
    JavaClass type, Optional<Name> keyspace, Name table, List<MappedColumn> columns) {
  private static final Set<String> INDEXES = Set.of("Indexed", "SASI", "SaiIndexed");

  public Mapping {
    columns =
        columns.stream()
            .sorted(
                Comparator.comparing(MappedColumn::role).thenComparingLong(MappedColumn::position))
            .toList();
  }

  public Mapping inTable(Name other) {
    return new Mapping(type, keyspace, other, columns);
  }

  public List<MappedColumn> key() {
    return columns.stream().filter(MappedColumn::isKey).toList();
  }

  /** The columns that an INSERT of an entity names. */
  public List<MappedColumn> written() {
    return columns.stream().filter(column -> column.source() != MappedColumn.Source.NONE).toList();
  }

  /** The columns that an UPDATE of an entity sets. */
  public List<MappedColumn> assigned() {
    return written().stream().filter(column -> !column.isKey()).toList();
  }

  public Optional<MappedColumn> column(String path) {
    return columns.stream().filter(column -> column.path().equals(path)).findFirst();
  }

  public Optional<MappedColumn> version() {
    return columns.stream()
        .filter(column -> column.source() == MappedColumn.Source.VERSION)
        .findFirst();
  }

  /** The table, with its keyspace, in a statement that is written at a place. */
  public Clause in(Span at) {
    return keyspace
        .map(name -> Clause.format(at, "%s.%s", name.in(at), table.in(at)))
        .orElseGet(() -> table.in(at));
  }

  /** The known column behind each property. */
  Map<String, String> columnsByPath() {
    Map<String, String> names = new LinkedHashMap<>();
    columns.forEach(each -> each.name().cql().ifPresent(name -> names.put(each.path(), name)));
    return names;
  }

  /** The fact, if the table and its whole key are known. */
  public Optional<Entity> entity(Span at) {
    List<Entity.Column> known = new ArrayList<>();
    for (MappedColumn each : columns) {
      Optional<String> name = each.name().cql();
      if (name.isPresent()) {
        BeanProperty property = each.property();
        known.add(
            new Entity.Column(
                name.get(),
                each.path(),
                each.role(),
                property.type(),
                each.cqlType(),
                property.places().stream().anyMatch(it -> it.annotationCalled(INDEXES).isPresent()),
                property.at()));
      } else if (each.isKey()) {
        return Optional.empty();
      }
    }
    return table
        .cql()
        .filter(_ -> !key().isEmpty())
        .map(name -> new Entity(type.type(), keyspace.flatMap(Name::cql), name, known, at));
  }
}
