package dev.cqlvet.javasrc.library.spring.entity;

import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.library.mapping.Attributes;
import dev.cqlvet.javasrc.library.mapping.BeanProperty;
import dev.cqlvet.javasrc.library.mapping.Casing;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Name;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.javasrc.project.Annotated;
import dev.cqlvet.javasrc.project.Conventions;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the classes that Spring Data stores. */
public final class PersistentClasses {

  public static final String AUDITS = "CreatedDate CreatedBy LastModifiedDate LastModifiedBy";
  private static final int MAX_NESTING = 3;

  private final World world;
  private final Naming naming;
  private final List<MappedColumn> columns = new ArrayList<>();
  private boolean isWhole = true;

  private PersistentClasses(World world, JavaClass type) {
    this.world = world;
    this.naming = Naming.of(type, world);
  }

  /** The annotation that gives a class, or a superclass of it, to Cassandra. */
  public static Optional<Attributes> table(JavaClass type, World world) {
    return annotation(world, type.lineage(), "Table");
  }

  /** Whether a file maps its classes to Cassandra, and to neither JPA nor MongoDB. */
  public static boolean areOnlyCassandras(Unit unit) {
    return unit.namesCassandra()
        && Packages.MAPPING.stream().anyMatch(unit::mentions)
        && Stream.of("javax.persistence", "jakarta.persistence", "data.mongodb")
            .noneMatch(unit::mentions);
  }

  /** The mapping of any class that has a key; one without is not known in full. */
  public static Optional<Mapping> read(JavaClass type, World world) {
    PersistentClasses reader = new PersistentClasses(world, type);
    reader.add(type, "", "", 0);
    return reader.isWhole
            && reader.columns.stream().anyMatch(it -> it.role() == Entity.Role.PARTITION)
        ? Optional.of(reader.mapping(type))
        : Optional.empty();
  }

  private Mapping mapping(JavaClass type) {
    Optional<Attributes> table = table(type, world);
    Naming own = naming.under(table.stream().toList());
    Name name =
        table
            .flatMap(it -> it.argument("value"))
            .map(own::table)
            .orElseGet(() -> own.implicit(type.simpleName(), type.declaration().at()));
    Optional<Name> keyspace = table.flatMap(it -> it.argument("keyspace")).map(naming::table);
    return new Mapping(type, keyspace, name, columns);
  }

  private void add(JavaClass type, String path, String prefix, int depth) {
    for (BeanProperty property : BeanProperty.ofFields(type)) {
      if (isTransient(property)) {
        continue;
      }
      Optional<Attributes> embedded = embedded(property);
      JavaClass inner = embedded.isPresent() || isId(property) ? type.find(property.type()) : null;
      boolean isKeyClass =
          inner != null && annotation(world, inner.lineage(), "PrimaryKeyClass").isPresent();
      if (inner != null && (isKeyClass || embedded.isPresent()) && depth < MAX_NESTING) {
        String more =
            embedded
                .flatMap(it -> it.text("prefix").or(() -> it.text("value")))
                .flatMap(Text::constant)
                .orElse("");
        add(inner, path + property.name() + ".", prefix + more, depth + 1);
      } else {
        isWhole &=
            embedded.isEmpty() && (inner != null || !isId(property) || isSimple(property.type()));
        columns.add(column(property, path, prefix));
      }
    }
  }

  /** What Spring injects into an entity is not stored either. */
  private boolean isTransient(BeanProperty property) {
    return common(property, "Transient").isPresent()
        || Stream.of("Value", "Autowired")
            .anyMatch(name -> property.annotation(world, Packages.BEANS + "." + name).isPresent());
  }

  /** Any other type that is not among the sources may be a key class. */
  private static boolean isSimple(JavaType type) {
    return type.name().startsWith("java.") || !Conventions.endsInType(type.name());
  }

  private Optional<Attributes> embedded(BeanProperty property) {
    return Stream.of("Embedded", "Embedded.Nullable", "Embedded.Empty")
        .flatMap(name -> own(property, name).stream())
        .findFirst();
  }

  private boolean isId(BeanProperty property) {
    return own(property, "PrimaryKey").isPresent() || common(property, "Id").isPresent();
  }

  private MappedColumn column(BeanProperty property, String path, String prefix) {
    Optional<Attributes> key = own(property, "PrimaryKeyColumn");
    Entity.Role role =
        key.map(it -> it.is("type", "PARTITIONED") ? Entity.Role.PARTITION : Entity.Role.CLUSTERING)
            .orElseGet(() -> roleOf(property));
    Name name = nameOf(property);
    return new MappedColumn(
        prefix.isEmpty()
            ? name
            : name.cql()
                .map(it -> Name.exact(Casing.lower(prefix) + Words.stored(it), name.at()))
                .orElse(name),
        path + property.name(),
        property,
        role,
        key.map(it -> it.number("ordinal", Integer.MIN_VALUE)).orElse(0L),
        sourceOf(property),
        own(property, "CassandraType").flatMap(StatedTypes::of));
  }

  private Entity.Role roleOf(BeanProperty property) {
    if (isId(property)) {
      return Entity.Role.PARTITION;
    }
    return own(property, "Column").flatMap(column -> column.flag("isStatic")).isPresent()
        ? Entity.Role.STATIC
        : Entity.Role.REGULAR;
  }

  private MappedColumn.Source sourceOf(BeanProperty property) {
    if (common(property, "ReadOnlyProperty").isPresent()) {
      return MappedColumn.Source.NONE;
    }
    if (common(property, "Version").isPresent()) {
      return MappedColumn.Source.VERSION;
    }
    return Stream.of(AUDITS.split(" ", -1)).anyMatch(name -> common(property, name).isPresent())
        ? MappedColumn.Source.AUDIT
        : MappedColumn.Source.ENTITY;
  }

  /** Versions differ on which annotation wins, so names that disagree leave it unknown. */
  private Name nameOf(BeanProperty property) {
    List<Attributes> annotations =
        Stream.of("PrimaryKey", "PrimaryKeyColumn", "Column")
            .flatMap(simpleName -> own(property, simpleName).stream())
            .toList();
    Naming own = naming.under(annotations);
    List<Name> names =
        annotations.stream()
            .flatMap(it -> it.argument("value").or(() -> it.argument("name")).stream())
            .map(own::column)
            .toList();
    if (names.isEmpty()) {
      return own.implicit(property.name(), property.at());
    }
    return names.stream().map(Name::cql).distinct().count() == 1
        ? names.getFirst()
        : Name.unknown(world, property.at());
  }

  private Optional<Attributes> own(BeanProperty property, String simpleName) {
    return annotation(world, property.places(), simpleName);
  }

  private Optional<Attributes> common(BeanProperty property, String simpleName) {
    return property.annotation(world, Packages.COMMONS + ".annotation." + simpleName);
  }

  private static Optional<Attributes> annotation(
      World world, List<? extends Annotated> places, String simpleName) {
    return Attributes.first(world, places, Packages.MAPPING.getFirst() + "." + simpleName)
        .or(() -> Attributes.first(world, places, Packages.MAPPING.getLast() + "." + simpleName));
  }
}
