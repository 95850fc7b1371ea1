package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.semantics.Verdict;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a statement was refused for want of: a name, and the kinds of thing that would have done.
 */
record Missing(String name, Set<Definition.Kind> kinds) {

  static Optional<Missing> of(Source source, Verdict.Rejected why) {
    if (why.kind() != Verdict.Kind.UNKNOWN_NAME) {
      return Optional.empty();
    }
    String written = why.range().of(source.text().text()).replace("\"", "");
    String name = written.substring(written.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return Optional.of(new Missing(name, kinds(source, why)));
  }

  Stream<Thing> remedies() {
    return kinds.stream().map(kind -> new Thing(kind, name));
  }

  private static Set<Definition.Kind> kinds(Source source, Verdict.Rejected why) {
    Statement statement = source.syntax().orElse(null);
    if (statement instanceof Definition.Drop drop && isAbout(why, drop.name())) {
      return EnumSet.of(drop.kind());
    }
    if (source.tables().stream().anyMatch(table -> isAbout(why, table))) {
      return statement instanceof Statement.Select
          ? EnumSet.of(Definition.Kind.TABLE, Definition.Kind.VIEW)
          : EnumSet.of(Definition.Kind.TABLE);
    }
    return source.tables().isEmpty()
        ? EnumSet.allOf(Definition.Kind.class)
        : EnumSet.of(Definition.Kind.TYPE, Definition.Kind.FUNCTION, Definition.Kind.AGGREGATE);
  }

  private static boolean isAbout(Verdict.Rejected why, QualifiedName name) {
    return why.range().end() == name.range().end();
  }
}
