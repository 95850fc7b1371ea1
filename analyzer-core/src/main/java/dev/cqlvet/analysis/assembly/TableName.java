package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.source.MappedText;
import java.util.List;

/**
 * A table as a statement names it.
 *
 * @param keyspace the one written or in use, which may be vague
 * @param stored the name as the validator sees it, in which all holes look alike
 * @param shown the name with the expression of each hole
 * @param owner the Java file in which those expressions have their meaning; else empty
 */
record TableName(String keyspace, String stored, String shown, String owner) {
  static TableName of(QualifiedName name, Source source, String keyspaceInUse) {
    String keyspace = name.keyspace().map(Name::value).orElse(keyspaceInUse);
    String stored = name.name().value();
    StringBuilder shown = new StringBuilder();
    String owner = "";
    int offset = name.name().range().start() - 1;
    for (int i = 0; i < stored.length(); i++) {
      char c = stored.charAt(i);
      if (c != MappedText.HOLE) {
        shown.append(c);
        continue;
      }
      offset = source.text().text().indexOf(MappedText.HOLE, offset + 1);
      MappedText.Piece piece = source.text().pieceAt(offset);
      shown
          .append("${")
          .append(piece instanceof MappedText.Hole hole ? hole.name() : "")
          .append('}');
      owner = source.home() == Written.Home.JAVA ? piece.span().file().path() : "";
    }
    return new TableName(keyspace, stored, shown.toString(), owner);
  }

  static TableName plain(String keyspace, String name) {
    return new TableName(keyspace, name, name, "");
  }

  /** The tables that a statement reads, writes, creates or changes. */
  static List<TableName> in(Source source, String keyspaceInUse) {
    return source.tables().stream()
        .map(name -> of(name, source, keyspaceInUse))
        .distinct()
        .toList();
  }

  /** Equal for all names that may be of one table, keyspaces aside. */
  String key() {
    return shown + owner;
  }

  TableName inAnyKeyspace() {
    return new TableName(Keyspace.UNNAMED, stored, shown, owner);
  }

  boolean hasHole() {
    return !stored.equals(shown);
  }

  boolean mayBeIn(String otherKeyspace) {
    return keyspace.equals(otherKeyspace)
        || (!isSystem() && (Schema.isVague(keyspace) || Schema.isVague(otherKeyspace)));
  }

  boolean isCreatedIn(Scope scope) {
    return scope.schema().find(keyspace, stored).filter(Table::hasKnownKey).isPresent();
  }

  /** The scope with these tables known only in part. */
  static Scope doubting(Scope scope, List<TableName> names) {
    Schema schema = scope.schema();
    for (TableName name : names) {
      schema =
          schema
              .find(name.keyspace, name.stored)
              .map(Table::partial)
              .map(schema::with)
              .orElse(schema);
    }
    return new Scope(schema, scope.keyspace());
  }

  private boolean isSystem() {
    return keyspace.equals("system") || keyspace.startsWith("system_");
  }
}
