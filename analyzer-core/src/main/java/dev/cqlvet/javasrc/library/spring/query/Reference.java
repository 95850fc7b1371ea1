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
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Name;
import java.util.List;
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

  /** The same, or each of its columns if it is a key class or an embedded one. */
  List<Clause> allIn(Crud crud) {
    List<Clause> parts =
        crud.mapping().columns().stream()
            .filter(
                column -> property().filter(it -> column.path().startsWith(it + ".")).isPresent())
            .map(column -> column.name().in(given.at()))
            .toList();
    return parts.isEmpty() ? List.of(in(crud)) : parts;
  }

  /** A path is written as in a method's name too: {@code keyCity}, {@code key_city}. */
  Optional<MappedColumn> column(Crud crud) {
    Mapping mapping = crud.mapping();
    return property()
        .flatMap(it ->
            mapping
                .column(it)
                .or(() ->
                    PropertyPaths.find(mapping, it).filter(found -> found.path().contains("."))));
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
