package dev.cqlvet.cql.ast;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What ALTER TABLE does to columns, or ALTER TYPE to fields. */
public sealed interface Alteration {
  /** {@code ADD}. */
  record Add(List<ColumnDefinition> columns, boolean ifNotExists) implements Alteration {}

  /** {@code DROP}. */
  record Remove(List<Name> columns, boolean ifExists) implements Alteration {}

  /** {@code RENAME a TO b AND …}. */
  record Rename(List<Renaming> renamings, boolean ifExists) implements Alteration {
    /** Of two renamings of one name, the server keeps the last. */
    public List<Renaming> effective() {
      Map<String, Renaming> byName = new LinkedHashMap<>();
      renamings.forEach(renaming -> byName.put(renaming.from().value(), renaming));
      return List.copyOf(byName.values());
    }
  }

  /** {@code a TO b}. */
  record Renaming(Name from, Name to) {}

  /** {@code ALTER c TYPE t}. */
  record Retype(Name column, TypeName type) implements Alteration {}

  /** {@code ALTER c MASKED WITH …}, or {@code DROP MASKED} when there is no mask. */
  record Remask(Name column, boolean ifExists, Optional<ColumnDefinition.Mask> mask)
      implements Alteration {}

  /** {@code WITH …}. */
  record Configure(List<Property> properties) implements Alteration {}

  /** {@code DROP COMPACT STORAGE}. */
  record DropCompactStorage() implements Alteration {}
}
