package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Declared;
import dev.cqlvet.javasrc.library.mapping.Name;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The {@code @DaoFactory} methods of driver 4's mapper, which may give a DAO another table. */
final class DaoFactories {
  private static final String TABLE = EntityClasses.PACKAGE + ".DaoTable";

  private DaoFactories() {}

  /** The DAO that a factory makes, which remembers the table that it is given. */
  static Value create(Declared factory) {
    Invocation call = factory.call();
    for (Declared.Passed passed : factory.arguments()) {
      if (factory.annotation(passed, TABLE).isPresent()) {
        Value table = Name.given(passed.argument()).identifier(call.at());
        return new Value.Computed(TABLE, List.of(table), factory.returned(), call.at());
      }
    }
    return call.unknown(factory.returned());
  }

  /** The table that takes the place of the entity's in a call of a DAO. */
  static Optional<Name> tableOf(Declared method) {
    Value dao = method.call().self();
    if (dao instanceof Value.Computed made && made.operator().equals(TABLE)) {
      return Optional.of(Name.given(new Argument(made.operands().getFirst(), made.at())));
    }
    List<Optional<Span>> tables = new ArrayList<>();
    for (Unit unit : method.world().codebase().naming("DaoTable")) {
      for (JavaClass mapper : unit.classes()) {
        mapper.methods().stream()
            .filter(factory -> factory.resultIn(JavaType.UNKNOWN).name().equals(dao.type().name()))
            .forEach(factory -> tables.add(givenTable(factory)));
      }
    }
    return tables.isEmpty() || tables.contains(Optional.<Span>empty())
        ? Optional.empty()
        : tables.getFirst().map(at -> Name.unknown(method.world(), at));
  }

  /** A table goes by its factory's name, since the parameters of several may be named alike. */
  private static Optional<Span> givenTable(JavaMethod factory) {
    return factory.declaration().parameters().stream()
        .filter(parameter -> factory.scope().annotation(parameter, TABLE).isPresent())
        .map(_ -> factory.declaration().at())
        .findFirst();
  }
}
