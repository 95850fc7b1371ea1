package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.library.mapping.Mappings;

/** The object mappers of both drivers. */
public final class MapperLibraries {
  private MapperLibraries() {}

  public static void declare(Library library) {
    Mappings tables = new Mappings(TableClasses::read);
    library.add(new Accessors(tables));
    new MapperMethods(tables).declare(library);
    library
        .family()
        .in(TableClasses.PACKAGE, "Table Column PartitionKey ClusteringColumn Transient Computed")
        .in(TableClasses.PACKAGE, "Accessor Query Param QueryParameters");

    Mappings entities = new Mappings(EntityClasses::read);
    library.add(new Daos(entities));
    new EntityHelperMethods(entities).declare(library);
    library
        .family()
        .in(EntityClasses.PACKAGE, "Entity CqlName PartitionKey ClusteringColumn Computed")
        .in(EntityClasses.PACKAGE, "Transient TransientProperties NamingStrategy PropertyStrategy")
        .in(EntityClasses.PACKAGE, "Dao Select Insert Update Delete Increment Query QueryProvider")
        .in(EntityClasses.PACKAGE, "GetEntity SetEntity StatementAttributes")
        .in(EntityClasses.PACKAGE, "DefaultNullSavingStrategy DaoFactory DaoTable");
  }
}
