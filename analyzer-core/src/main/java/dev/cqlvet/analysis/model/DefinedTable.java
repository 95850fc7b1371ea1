package dev.cqlvet.analysis.model;

import dev.cqlvet.schema.Table;
import dev.cqlvet.source.Span;
import java.util.Map;

/**
 * One definition of a table, as it stands after every change to it.
 *
 * @param table partial if it comes from an entity
 * @param at its name in the CREATE statement, or the entity's annotation
 * @param columns by name, where each column is declared
 */
public record DefinedTable(Table table, Span at, Map<String, Span> columns) {}
