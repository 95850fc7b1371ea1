package dev.cqlvet.executor.result;

import java.util.List;

/**
 * The cells that share a key: those of a row, a partition's static cells, or the tombstone of a
 * range or a partition.
 *
 * @param table the table's name
 * @param key as a WHERE clause would have it: {@code id = 1 AND day >= 3}
 * @param cells without those that a later write or a deletion has covered
 */
public record StoredRow(String table, String key, List<StoredCell> cells) {}
