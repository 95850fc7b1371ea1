package dev.cqlvet.javasrc.library.spring.query;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Handlers;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spring's {@code Columns} and {@code Sort}: columns, each with a pattern to spell it in. */
public record Terms(JavaType type, List<Patterned> terms) implements Value.Opaque {
  private static final JavaType COLUMNS = JavaType.of(Packages.QUERY + ".Columns");
  private static final JavaType SORT = JavaType.of(Packages.DOMAIN + ".Sort");

  private record Patterned(String pattern, Reference column) implements Term {
    @Override
    public List<Clause> in(Crud crud) {
      return column.allIn(crud).stream()
          .map(name -> Clause.format(column.given().at(), pattern, name))
          .toList();
    }
  }

  static void declare(Library library) {
    library
        .family()
        .in(Packages.QUERY, "Columns")
        .on("empty from include and", call -> more(call, COLUMNS, "%s"))
        .on("ttl", call -> more(call, COLUMNS, "ttl(%s)"));
    library
        .family()
        .in(Packages.DOMAIN, "Sort Sort.Order")
        .on("unsorted by new and asc", call -> more(call, SORT, "%s ASC"))
        .on("desc", call -> more(call, SORT, "%s DESC"))
        .on("ascending", call -> all(call, "%s ASC"))
        .on("descending", call -> all(call, "%s DESC"));
    library
        .family()
        .in(Packages.DOMAIN, "Sort.Direction")
        .on("fromString valueOf", Handlers.gives(JavaType.of(SORT.name() + ".Direction")));
  }

  private static @Nullable Value more(Invocation call, JavaType type, String usual) {
    if (call.self() instanceof Terms known) {
      return new Terms(
          type, Stream.concat(known.terms.stream(), given(call, usual).stream()).toList());
    }
    return call.isStatic() ? new Terms(type, given(call, usual)) : null;
  }

  /** A direction holds for the names after it. */
  private static List<Patterned> given(Invocation call, String usual) {
    List<Patterned> terms = new ArrayList<>();
    String pattern = usual;
    for (Argument given : call.spread(0).orElse(call.arguments())) {
      switch (given.value()) {
        case Terms others -> terms.addAll(others.terms);
        case Value.Named direction when direction.name().matches("ASC|DESC") ->
            pattern = "%s " + direction.name();
        case Value name when name.type().simpleName().equals("Direction") -> pattern = "%s";
        default -> terms.add(new Patterned(pattern, new Reference(given)));
      }
    }
    return terms;
  }

  private static @Nullable Value all(Invocation call, String pattern) {
    return call.self() instanceof Terms sort
        ? new Terms(SORT, sort.terms.stream().map(it -> new Patterned(pattern, it.column)).toList())
        : null;
  }

  /** The columns that a call is given, by name or as an object. */
  static List<Term> among(Invocation call) {
    return List.copyOf(given(call, "%s"));
  }

  /** The terms of a sort. One that is not known is left out, since it is most often unsorted. */
  public static List<Term> ordering(Value sort) {
    return sort instanceof Terms known ? List.copyOf(known.terms) : List.of();
  }
}
