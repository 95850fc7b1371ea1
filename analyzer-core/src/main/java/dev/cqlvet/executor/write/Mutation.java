package dev.cqlvet.executor.write;

import dev.cqlvet.executor.storage.Partition;
import dev.cqlvet.executor.storage.PartitionKey;
import dev.cqlvet.executor.storage.Place;
import dev.cqlvet.schema.Table;

/** All that one statement or batch writes to one partition. */
public record Mutation(Table table, PartitionKey key, Partition update) {
  Mutation(Table table, PartitionKey key) {
    this(table, key, new Partition(Place.order(table)));
  }
}
