package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.library.mapping.Attributes;
import dev.cqlvet.javasrc.library.mapping.BeanProperty;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Name;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The annotations that give a property its role, which both mappers name alike. */
record KeyAnnotations(World world, String packageName) {
  /** The column of a property, unless it is transient. */
  Optional<MappedColumn> column(BeanProperty property, Name name) {
    if (on(property, "Transient").isPresent()) {
      return Optional.empty();
    }
    Optional<Attributes> partition = on(property, "PartitionKey");
    Optional<Attributes> key = partition.or(() -> on(property, "ClusteringColumn"));
    Entity.Role role =
        partition.isPresent()
            ? Entity.Role.PARTITION
            : key.isPresent() ? Entity.Role.CLUSTERING : Entity.Role.REGULAR;
    long position = key.map(it -> it.number("value", 0)).orElse(0L);
    MappedColumn.Source source =
        on(property, "Computed").isPresent()
            ? MappedColumn.Source.NONE
            : MappedColumn.Source.ENTITY;
    return Optional.of(
        new MappedColumn(
            name, property.name(), property, role, position, source, Optional.empty()));
  }

  /** What a query for entities selects: each column, and each formula under its property's name. */
  List<Clause> selectors(Mapping mapping, Span at) {
    List<Clause> selectors = new ArrayList<>();
    for (MappedColumn column : mapping.columns()) {
      Clause name = column.name().inPlace();
      selectors.add(
          on(column.property(), "Computed")
              .flatMap(computed -> computed.text("value"))
              .map(formula -> Clause.format(at, "%s AS %s", Clause.of(formula), name))
              .orElse(name));
    }
    return selectors;
  }

  Optional<Attributes> on(BeanProperty property, String simpleName) {
    return property.annotation(world, packageName + "." + simpleName);
  }
}
