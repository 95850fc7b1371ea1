package dev.cqlvet.javasrc.library.spring;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.javasrc.library.spring.call.ResultMethods;
import dev.cqlvet.javasrc.library.spring.entity.Ids;
import dev.cqlvet.javasrc.library.spring.entity.PersistentClasses;
import dev.cqlvet.javasrc.library.spring.query.Criteria;
import dev.cqlvet.javasrc.library.spring.query.OptionMethods;
import dev.cqlvet.javasrc.library.spring.query.Query;
import dev.cqlvet.javasrc.library.spring.query.Update;
import dev.cqlvet.javasrc.library.spring.repository.Repositories;
import dev.cqlvet.javasrc.library.spring.repository.RepositoryMethods;
import dev.cqlvet.javasrc.library.spring.template.BatchOperations;
import dev.cqlvet.javasrc.library.spring.template.CqlTemplateMethods;
import dev.cqlvet.javasrc.library.spring.template.FluentMethods;
import dev.cqlvet.javasrc.library.spring.template.TemplateMethods;

/** Spring Data's tables. */
public final class SpringLibraries {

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
            .in(Packages.REPOSITORY, "Query CountQuery ExistsQuery AllowFiltering Consistency")
            .in(Packages.COMMONS + ".annotation", "Id Version Transient ReadOnlyProperty")
            .in(Packages.COMMONS + ".annotation", PersistentClasses.AUDITS)
            .in(Packages.COMMON_REPOSITORY + ".query", "Param")
            .in(Packages.BEANS, "Value Autowired");
    for (String mapping : Packages.MAPPING) {
      annotations.in(mapping, "Table Column PrimaryKey PrimaryKeyColumn PrimaryKeyClass");
      annotations.in(mapping, "Embedded CassandraType");
    }
  }
}
