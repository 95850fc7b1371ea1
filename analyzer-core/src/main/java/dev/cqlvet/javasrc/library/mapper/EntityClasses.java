package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.library.mapping.Attributes;
import dev.cqlvet.javasrc.library.mapping.BeanProperty;
import dev.cqlvet.javasrc.library.mapping.Casing;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Name;
import dev.cqlvet.javasrc.project.Annotated;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the classes that driver 4's mapper stores. */
final class EntityClasses {
  static final String PACKAGE = "com.datastax.oss.driver.api.mapper.annotations";
  private static final Set<String> LOMBOK_GETTERS = Set.of("Data", "Getter", "Value");
  private static final Set<String> LOMBOK_SETTERS = Set.of("Data", "Setter");

  private final JavaClass type;
  private final World world;

  private EntityClasses(JavaClass type, World world) {
    this.type = type;
    this.world = world;
  }

  static Optional<Attributes> entity(JavaClass type, World world) {
    return Attributes.of(world, type, PACKAGE + ".Entity");
  }

  static Optional<Mapping> read(JavaClass type, World world) {
    return entity(type, world).map(new EntityClasses(type, world)::mapping);
  }

  private Mapping mapping(Attributes entity) {
    Name table =
        name(
            Attributes.of(world, type, PACKAGE + ".CqlName"),
            Casing.decapitalize(type.simpleName()),
            type.declaration().at());
    Optional<Name> keyspace = entity.argument("defaultKeyspace").map(Name::given);
    KeyAnnotations annotations = new KeyAnnotations(world, PACKAGE);
    List<MappedColumn> columns = new ArrayList<>();
    for (BeanProperty property : properties()) {
      Name name = name(annotations.on(property, "CqlName"), beanName(property), property.at());
      annotations.column(property, name).ifPresent(columns::add);
    }
    return new Mapping(type, keyspace, table, columns);
  }

  /** The mapper goes by accessors: a field without them is no column. */
  private List<BeanProperty> properties() {
    List<BeanProperty> properties = new ArrayList<>(BeanProperty.ofFields(type));
    if (type.kind() != Declaration.Kind.RECORD) {
      properties.removeIf(property -> !hasAccessors(property));
      properties.addAll(BeanProperty.withoutFields(type));
    }
    for (Argument left :
        inherited("TransientProperties").map(it -> it.all("value")).orElse(List.of())) {
      properties.removeIf(it -> Text.constantOf(left.value()).equals(Optional.of(it.name())));
    }
    return properties;
  }

  private boolean hasAccessors(BeanProperty property) {
    Annotated field = property.places().getLast();
    boolean hasStrategy = inherited("PropertyStrategy").isPresent();
    boolean hasGetter =
        property.places().size() > 1
            || isGenerated(field, LOMBOK_GETTERS)
            || (hasStrategy && !type.methods(property.name()).isEmpty());
    return hasGetter
        && (hasStrategy
            || !type.methods("set" + Casing.capitalize(property.name())).isEmpty()
            || (isGenerated(field, LOMBOK_SETTERS) && !field.is(Declaration.Modifier.FINAL)));
  }

  private static boolean isGenerated(Annotated field, Set<String> annotations) {
    return field.annotationCalled(annotations).isPresent()
        || field.scope().annotationCalled(annotations).isPresent();
  }

  /** Lombok's accessors for {@code boolean isOpen} are those of a property {@code open}. */
  private String beanName(BeanProperty property) {
    String name = property.name();
    boolean isPrefixed =
        name.length() > 2 && name.startsWith("is") && Character.isUpperCase(name.charAt(2));
    return isPrefixed
            && property.type().equals(JavaType.BOOLEAN)
            && property.places().size() == 1
            && isGenerated(property.places().getLast(), LOMBOK_GETTERS)
        ? Casing.decapitalize(name.substring(2))
        : name;
  }

  private Name name(Optional<Attributes> explicit, String javaName, Span at) {
    return explicit
        .flatMap(annotation -> annotation.argument("value"))
        .map(Name::given)
        .orElseGet(() -> conventional(javaName, at));
  }

  private Name conventional(String name, Span at) {
    Optional<Attributes> strategy = inherited("NamingStrategy");
    Optional<String> convention =
        strategy.isEmpty()
            ? Optional.of("SNAKE_CASE_INSENSITIVE")
            : strategy.get().constant("convention");
    return switch (convention.orElse(null)) {
      case "SNAKE_CASE_INSENSITIVE" -> Name.exact(Casing.lower(snake(name)), at);
      case "CASE_INSENSITIVE" -> Name.exact(Casing.lower(name), at);
      case "EXACT_CASE" -> Name.exact(name, at);
      case "LOWER_CAMEL_CASE" ->
          Name.exact(Casing.lower(name.substring(0, 1)) + name.substring(1), at);
      case "UPPER_CAMEL_CASE" -> Name.exact(Casing.capitalize(name), at);
      case "UPPER_SNAKE_CASE" -> Name.exact(Casing.upper(snake(name)), at);
      case "UPPER_CASE" -> Name.exact(Casing.upper(name), at);
      case null, default -> Name.unknown(world, at);
    };
  }

  /** Each capital starts a word: {@code userID} is {@code user_i_d}. */
  private static String snake(String name) {
    return name.replaceAll("(?<=.)(?=[A-Z])", "_");
  }

  private Optional<Attributes> inherited(String simpleName) {
    return Attributes.inherited(world, type, PACKAGE + "." + simpleName);
  }
}
