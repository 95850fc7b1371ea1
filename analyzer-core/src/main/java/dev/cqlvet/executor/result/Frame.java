package dev.cqlvet.executor.result;

import java.util.List;

/**
 * A step, and what is stored once it has run.
 *
 * @param step the statement and its outcome
 * @param rows of all tables, in the order of their names, then as a full scan gives them
 */
public record Frame(Step step, List<StoredRow> rows) {}
