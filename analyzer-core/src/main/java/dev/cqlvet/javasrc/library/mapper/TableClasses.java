package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.library.mapping.Attributes;
import dev.cqlvet.javasrc.library.mapping.BeanProperty;
import dev.cqlvet.javasrc.library.mapping.Casing;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Name;
import dev.cqlvet.javasrc.project.JavaClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the classes that driver 3's mapper stores. */
final class TableClasses {
  static final String PACKAGE = "com.datastax.driver.mapping.annotations";

  private TableClasses() {}

  static Optional<Attributes> table(JavaClass type, World world) {
    return Attributes.inherited(world, type, PACKAGE + ".Table");
  }

  static Optional<Mapping> read(JavaClass type, World world) {
    Optional<Attributes> table = table(type, world);
    return table
        .flatMap(it -> name(it, "name", "caseSensitiveTable"))
        .map(name ->
            new Mapping(
                type,
                table.flatMap(it -> name(it, "keyspace", "caseSensitiveKeyspace")),
                name,
                columns(type, world)));
  }

  private static List<MappedColumn> columns(JavaClass type, World world) {
    KeyAnnotations annotations = new KeyAnnotations(world, PACKAGE);
    List<BeanProperty> properties = new ArrayList<>(BeanProperty.ofFields(type));
    // Before 3.1 only fields were mapped, so a getter has to say that it is a column.
    for (BeanProperty getter : BeanProperty.withoutFields(type)) {
      if (Stream.of("Column", "PartitionKey", "ClusteringColumn")
          .anyMatch(name -> annotations.on(getter, name).isPresent())) {
        properties.add(getter);
      }
    }
    List<MappedColumn> columns = new ArrayList<>();
    for (BeanProperty property : properties) {
      Name name =
          annotations
              .on(property, "Column")
              .flatMap(column -> name(column, "name", "caseSensitive"))
              .orElseGet(() -> implicit(property, world));
      annotations.column(property, name).ifPresent(columns::add);
    }
    return columns;
  }

  /**
   * The mapper's setup may rename a property, unless its name is one word in lower case, and may
   * leave out one that has no annotation.
   */
  private static Name implicit(BeanProperty property, World world) {
    String lower = Casing.lower(property.name());
    boolean isBare =
        property.places().stream().allMatch(it -> it.declaration().annotations().isEmpty());
    boolean isInDoubt =
        (!lower.equals(property.name()) && isSetUp(world, "setNamingStrategy"))
            || (isBare
                && isSetUp(
                    world,
                    "OPT_IN",
                    "GETTERS_AND_SETTERS",
                    "setTransientPropertyNames",
                    "addTransientPropertyNames"));
    return isInDoubt ? Name.unknown(world, property.at()) : Name.exact(lower, property.at());
  }

  private static boolean isSetUp(World world, String... words) {
    return Stream.of(words).anyMatch(word -> !world.codebase().naming(word).isEmpty());
  }

  private static Optional<Name> name(Attributes annotation, String member, String caseSensitive) {
    boolean isExact = annotation.flag(caseSensitive).isPresent();
    return annotation
        .argument(member)
        .map(given -> Name.of(given, name -> isExact ? name : Words.stored(name)));
  }
}
