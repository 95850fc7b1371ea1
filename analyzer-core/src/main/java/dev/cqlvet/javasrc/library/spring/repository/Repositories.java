package dev.cqlvet.javasrc.library.spring.repository;

import dev.cqlvet.javasrc.eval.Framework;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Alternatives;
import dev.cqlvet.javasrc.library.mapping.Attributes;
import dev.cqlvet.javasrc.library.mapping.Declared;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.spring.call.Arguments;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.javasrc.library.spring.call.Style;
import dev.cqlvet.javasrc.library.spring.entity.PersistentClasses;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.value.Operators;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The project's repository interfaces.
 *
 * @param entities Spring's mappings
 * @param inherited the methods that they need not declare
 */
public record Repositories(Mappings entities, Library.Family inherited) implements Framework {
  private static final String ANNOTATIONS = Packages.REPOSITORY + ".";

  @Override
  public boolean implementsType(JavaClass type) {
    return type.kind() == Declaration.Kind.INTERFACE && baseOf(type, type.type()).isPresent();
  }

  @Override
  public Optional<Entity> entity(JavaClass type, World world) {
    return PersistentClasses.table(type, world).flatMap(table -> entities.entity(type, table));
  }

  /**
   * The library's interface that a type extends, as Cassandra's own if it is one of that store.
   * Empty for another store's, and for one of no store whose entity is not marked as Cassandra's.
   */
  private static Optional<JavaType> baseOf(JavaClass type, JavaType self) {
    List<JavaType> bases = new ArrayList<>(type.supertypesOf(self));
    bases.removeIf(
        it -> !it.name().startsWith(Packages.COMMONS) || !it.name().endsWith("Repository"));
    Optional<JavaType> own =
        bases.stream().filter(it -> it.name().startsWith(ANNOTATIONS)).findFirst();
    if (own.isPresent()
        || !bases.stream().allMatch(it -> it.name().startsWith(Packages.COMMON_REPOSITORY))) {
      return own;
    }
    return bases.stream()
        .filter(base -> isMarked(type.unit(), base.argument(0)))
        .findFirst()
        .map(base ->
            new JavaType(
                ANNOTATIONS
                    + (Style.of(base) == Style.REACTIVE ? "Reactive" : "")
                    + "CassandraRepository",
                base.arguments()));
  }

  private static boolean isMarked(Unit repository, JavaType entity) {
    Unit unit = repository.codebase().unitOf(entity, repository);
    return entity.isKnown()
        && PersistentClasses.areOnlyCassandras(unit == null ? repository : unit);
  }

  @Override
  public @Nullable Value call(Invocation call, JavaClass type, @Nullable JavaMethod declared) {
    Optional<JavaType> base = baseOf(type, call.self().type());
    Optional<Mapping> mapping = base.flatMap(it -> entities.of(call, it.argument(0)));
    if (declared == null) {
      return base.map(it -> inherit(call, type, it)).orElse(null);
    }
    Declared method = new Declared(call, declared);
    Optional<Attributes> query =
        Stream.of("Query", "CountQuery", "ExistsQuery")
            .flatMap(name -> method.annotation(ANNOTATIONS + name).stream())
            .findFirst();
    QueryMethod run = new QueryMethod(method, query, mapping);
    if (query.flatMap(it -> it.text("value")).isPresent()) {
      return Alternatives.each(call, it -> run.on(it).written());
    }
    if (base.isEmpty()
        || declared.annotationCalled(Set.of("Query")).isPresent() != query.isPresent()) {
      return null;
    }
    if (isFragment(run)) {
      return call.on(Operators.retyped(call.self(), declared.scope().type())).perform();
    }
    if (isRedeclared(run)) {
      return method.isAlone() ? null : inherit(call, type, base.get());
    }
    return mapping.isEmpty() && method.isAlone()
        ? null
        : Alternatives.each(call, it -> run.on(it).derived());
  }

  private @Nullable Value inherit(Invocation call, JavaClass type, JavaType base) {
    Optional<JavaClass> custom =
        type.kind() == Declaration.Kind.INTERFACE ? overrider(call, base) : Optional.empty();
    return custom.isPresent()
        ? call.on(call.unknown(new JavaType(custom.get().name(), base.arguments()))).perform()
        : inherited.handle(
            call.on(new Value.Property(call.machine().heap().freeze(call.self()), "entity", base)));
  }

  /** A generic subclass of Spring's implementation is there to be the base of all repositories. */
  private static Optional<JavaClass> overrider(Invocation call, JavaType base) {
    String parent =
        Style.of(base) == Style.REACTIVE
            ? "SimpleReactiveCassandraRepository"
            : "SimpleCassandraRepository";
    return call.machine().world().codebase().naming(parent).stream()
        .flatMap(unit -> unit.classes().stream())
        .filter(it -> !it.isAbstract() && !it.declaration().typeParameters().isEmpty())
        .filter(it -> it.supertypes().stream().anyMatch(each -> each.simpleName().equals(parent)))
        .filter(it -> implementsCall(it, call))
        .findFirst();
  }

  private static boolean implementsCall(JavaClass type, Invocation call) {
    return type.methods(call.name()).stream()
        .anyMatch(it -> it.hasBody() && it.arity() == call.count());
  }

  /** A method of an interface that the repository mixes in, and that the project implements. */
  private boolean isFragment(QueryMethod run) {
    Declared method = run.method();
    JavaClass owner = method.method().scope();
    boolean isMixedIn =
        owner.supertypes().stream().noneMatch(it -> it.name().startsWith(Packages.COMMONS));
    return !owner.name().equals(method.call().self().type().name())
        && (method.world().relevance().implementationsOf(owner).stream()
                .anyMatch(it -> implementsCall(it, method.call()))
            || (isMixedIn && !run.isDerivable() && !isRedeclared(run)));
  }

  /** {@code findById(UUID)} is derived where the id is a key class with a property of that name. */
  private boolean isRedeclared(QueryMethod run) {
    Invocation call = run.method().call();
    return inherited.names().contains(call.name())
        && (!call.name().contains("By")
            || (call.name().contains("All") && Arguments.isMany(call, 0))
            || !run.isDerivable());
  }
}
