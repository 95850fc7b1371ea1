package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.QualifiedName;
import java.util.Locale;
import java.util.Optional;

/** Something in a schema, as far as the text of a refused statement tells: no keyspace, no case. */
record Thing(Definition.Kind kind, String name) {

  static Optional<Thing> createdBy(Source source) {
    return switch (source.syntax().orElse(null)) {
      case Definition.CreateTable it -> Optional.of(of(Definition.Kind.TABLE, it.name()));
      case Definition.CopyTable it -> Optional.of(of(Definition.Kind.TABLE, it.name()));
      case Definition.CreateView it -> Optional.of(of(Definition.Kind.VIEW, it.name()));
      case Definition.CreateType it -> Optional.of(of(Definition.Kind.TYPE, it.name()));
      case Definition.CreateFunction it -> Optional.of(of(Definition.Kind.FUNCTION, it.name()));
      case Definition.CreateAggregate it -> Optional.of(of(Definition.Kind.AGGREGATE, it.name()));
      case Definition.CreateIndex it -> it.name().map(name -> of(Definition.Kind.INDEX, name));
      case null, default -> Optional.empty();
    };
  }

  static Thing of(Definition.Kind kind, QualifiedName name) {
    return new Thing(kind, name.name().value().toLowerCase(Locale.ROOT));
  }
}
