package dev.cqlvet.schema;

import java.util.ArrayList;
import java.util.List;
import org.pcollections.TreePMap;

/**
 * The tables of a keyspace. Indexes and views are listed too, so that a migration does not have to
 * search all tables for them.
 */
record Tables(
    TreePMap<String, Table> byName,
    TreePMap<String, String> indexOwners,
    TreePMap<String, String> viewBases) {
  static final Tables NONE = new Tables(TreePMap.empty(), TreePMap.empty(), TreePMap.empty());

  Tables with(Table table) {
    Tables rest = without(table.name());
    TreePMap<String, String> owners = rest.indexOwners;
    for (Index index : table.indexes()) {
      owners = owners.plus(index.name(), table.name());
    }
    return new Tables(
        rest.byName.plus(table.name(), table),
        owners,
        table.view().isPresent()
            ? rest.viewBases.plus(table.name(), table.view().get().base())
            : rest.viewBases);
  }

  Tables without(String name) {
    Table table = byName.get(name);
    if (table == null) {
      return this;
    }
    TreePMap<String, String> owners = indexOwners;
    for (Index index : table.indexes()) {
      owners = owners.minus(index.name());
    }
    return new Tables(byName.minus(name), owners, viewBases.minus(name));
  }

  List<Table> viewsOf(String base) {
    List<Table> views = new ArrayList<>();
    viewBases.forEach((view, itsBase) -> {
      if (itsBase.equals(base)) {
        views.add(byName.get(view));
      }
    });
    return views;
  }
}
