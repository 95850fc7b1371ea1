package dev.cqlvet.executor.write;

import dev.cqlvet.executor.function.Similarity;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Encoding;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Index;
import dev.cqlvet.schema.Table;
import java.util.List;

/** Rejects the values that a key or an index cannot hold. */
final class Storable {
  private Storable() {}

  static void checkClustering(List<Value> clustering) {
    require(
        clustering.stream().mapToInt(Storable::size).sum(),
        Table.MAX_KEY_BYTES,
        "a clustering key");
  }

  /** Checks one cell against the indexes on its column. */
  static void checkIndexed(Table table, Column column, Value path, Value value) {
    for (Index index : table.indexes()) {
      for (Index.Indexed target : index.targets()) {
        if (!target.column().equals(column.name())) {
          continue;
        }
        if (index.kind() == Index.Kind.SAI
            && value instanceof Value.Vector
            && !column.type().isMultiCell()) {
          Similarity.of(index).requireIndexable(value);
        } else if (index.kind() == Index.Kind.LEGACY) {
          int size =
              switch (target.part()) {
                case KEYS -> size(path);
                case ENTRIES -> Encoding.ofKey(List.of(path, value)).length;
                default -> size(value);
              };
          require(size, Table.MAX_KEY_BYTES - 1, "an indexed value of `" + column.name() + "`");
        }
      }
    }
  }

  private static int size(Value value) {
    return Encoding.of(value).length;
  }

  private static void require(int size, int limit, String what) {
    if (size > limit) {
      throw Refusal.rejected(what + " can have " + limit + " bytes, and this has " + size);
    }
  }
}
