package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.DefinedTable;
import dev.cqlvet.schema.Table;
import java.util.Optional;

/**
 * A definition that a table's name may refer to.
 *
 * @param name what it is found by
 * @param defined the table and its places
 * @param sequence the number of the script or migration sequence that creates it, if one does
 */
record Candidate(TableName name, DefinedTable defined, Optional<Integer> sequence) {
  Table table() {
    return defined.table();
  }

  String path() {
    return defined.at().file().path();
  }

  Candidate with(Table changed) {
    return new Candidate(
        name, new DefinedTable(changed, defined.at(), defined.columns()), sequence);
  }

  Candidate partial() {
    return with(table().partial());
  }
}
