/**
 * Cassandra's storage model: cells, rows, partitions and their tombstones. A write is itself a
 * partition, which is merged into the stored one.
 */
@NullMarked
package dev.cqlvet.executor.storage;

import org.jspecify.annotations.NullMarked;
