package dev.cqlvet.javasrc.library.spring;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.library.mapping.Mappings;

/** Spring Data's tables. */
public final class SpringLibraries {
  static final String ROOT = "org.springframework.data.cassandra";
  static final String CORE = ROOT + ".core";
  static final String CQL = CORE + ".cql";
  static final String COMMONS = "org.springframework.data";

  /** Where 1.x has what is now in {@link #CQL}. */
  static final String CQL_1 = "org.springframework.cassandra.core";

  private SpringLibraries() {}

  public static void declare(Library library) {
    Mappings entities = new Mappings(PersistentClasses::read);
    RepositoryMethods inherited = new RepositoryMethods(entities);
    library.add(new Repositories(entities, inherited.declare(library)));
    new TemplateMethods(entities).declare(library, CqlTemplateMethods.declare(library));
    new FluentMethods(entities).declare(library);
    new BatchOperations(entities).declare(library);
    OptionMethods.declare(library);
    Criteria.declare(library);
    Query.declare(library);
    Update.declare(library);
    Ids.declare(library);
    ResultMethods.declare(library);
    Library.Family annotations =
        library
            .family()
            .in(ROOT + ".repository", "Query CountQuery ExistsQuery AllowFiltering Consistency")
            .in(COMMONS + ".annotation", "Id Version Transient ReadOnlyProperty")
            .in(COMMONS + ".annotation", PersistentClasses.AUDITS)
            .in(COMMONS + ".repository.query", "Param");
    for (String mapping : PersistentClasses.PACKAGES) {
      annotations.in(mapping, "Table Column PrimaryKey PrimaryKeyColumn PrimaryKeyClass");
      annotations.in(mapping, "Embedded CassandraType");
    }
  }
}
