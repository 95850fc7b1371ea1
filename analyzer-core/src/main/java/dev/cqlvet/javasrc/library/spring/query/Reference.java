package dev.cqlvet.javasrc.library.spring.query;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Closure;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Casing;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Name;
import java.util.Optional;

/**
 * What names a column in a criterion, an assignment or an ordering: a property, a getter's method
 * reference, or the column itself.
 */
record Reference(Argument given) {
  /** The column in an entity's table. */
  Clause in(Crud crud) {
    return column(crud).map(column -> column.name().in(given.at())).orElseGet(this::asColumn);
  }

  Optional<MappedColumn> column(Crud crud) {
    return property().flatMap(crud.mapping()::column);
  }

  /** The column where Spring looks for no property. */
  Clause asColumn() {
    // A path that leads to no column leads into a class that was not read.
    return Text.constantOf(given.value()).filter(name -> name.contains(".")).isPresent()
        ? Clause.of(
            Text.quoted(new Value.Property(given.value(), "column", JavaType.STRING), given.at()))
        : Name.given(given).in(given.at());
  }

  boolean isSameAs(Reference other) {
    return property().isPresent() && property().equals(other.property());
  }

  private Optional<String> property() {
    if (!(given.value() instanceof Closure)) {
      return Text.constantOf(given.value());
    }
    String written = given.at().text();
    return Optional.of(
        Casing.decapitalize(
            written
                .substring(written.lastIndexOf(':') + 1)
                .replaceFirst("^(get|is)(?=[A-Z])", "")));
  }
}
